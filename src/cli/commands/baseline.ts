import { GuardError } from '../../errors.ts';

export const help = 'Usage: harness-guard baseline';

export async function run(_args: string[]): Promise<number> {
  throw new GuardError('"baseline" is not built yet.');
}
