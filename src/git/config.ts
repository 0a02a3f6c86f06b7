import type { Repository } from './repository.ts';

export const originUrl = ({ git }: Repository): Promise<string | undefined> =>
  git.optionalLine(['config', '--get', 'remote.origin.url']);

export const isSparse = async ({ git }: Repository): Promise<boolean> =>
  (await git.optionalLine(['config', '--type=bool', '--get', 'core.sparseCheckout'])) === 'true';
