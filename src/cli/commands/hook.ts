import { GuardError } from '../../errors.ts';

export const help = 'Usage: harness-guard hook';

export async function run(_args: string[]): Promise<number> {
  throw new GuardError('"hook" is not built yet.');
}
