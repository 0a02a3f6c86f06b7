import { GuardError } from '../../errors.ts';

export const help = 'Usage: harness-guard verify';

export async function run(_args: string[]): Promise<number> {
  throw new GuardError('"verify" is not built yet.');
}
