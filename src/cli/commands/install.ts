import { GuardError } from '../../errors.ts';

export const help = 'Usage: harness-guard install';

export async function run(_args: string[]): Promise<number> {
  throw new GuardError('"install" is not built yet.');
}
