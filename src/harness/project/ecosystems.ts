import { derived } from '../../snapshot/tree.ts';
import { findOwn } from '../discover.ts';
import { KNOWN } from './known.ts';

export interface Ecosystem {
  /** node, python, go, rust, java, ruby, php or dotnet. */
  id: string;
  manifest: string;
  /** Those that exist. Undefined where the ecosystem has no lockfile convention. */
  lockfiles?: string[];
}

/** Files are listed, never opened, so that a commit that only edits a lockfile stays an ordinary one. */
export const readEcosystems = derived('ecosystems', (tree): Ecosystem[] =>
  Object.entries(KNOWN.ecosystems).flatMap(([id, { manifests, lockfiles }]) => {
    const [manifest] = findOwn(tree, manifests);
    return manifest ? [{ id, manifest, ...(lockfiles && { lockfiles: tree.glob(lockfiles) }) }] : [];
  }),
);
