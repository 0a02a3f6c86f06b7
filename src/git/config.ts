import type { Repository } from './repository.ts';

export const originUrl = ({ git }: Repository): Promise<string | undefined> =>
  git.optionalLine(['config', '--get', 'remote.origin.url']);

/** Whether git notices a file's run bit. On Windows it does not. */
export const seesRunBits = async ({ git }: Repository): Promise<boolean> =>
  (await git.optionalLine(['config', '--type=bool', '--get', 'core.fileMode'])) !== 'false';

export const isSparse = async ({ git }: Repository): Promise<boolean> =>
  (await git.optionalLine(['config', '--type=bool', '--get', 'core.sparseCheckout'])) === 'true';
