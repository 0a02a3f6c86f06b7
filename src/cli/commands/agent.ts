import { GuardError } from '../../errors.ts';

export const help = 'Usage: harness-guard agent';

export async function run(_args: string[]): Promise<number> {
  throw new GuardError('"agent" is not built yet.');
}
