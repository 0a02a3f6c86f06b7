import { GuardError } from '../../errors.ts';

export const help = 'Usage: harness-guard uninstall';

export async function run(_args: string[]): Promise<number> {
  throw new GuardError('"uninstall" is not built yet.');
}
