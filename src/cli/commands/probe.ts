import { GuardError } from '../../errors.ts';

export const help = 'Usage: harness-guard probe';

export async function run(_args: string[]): Promise<number> {
  throw new GuardError('"probe" is not built yet.');
}
