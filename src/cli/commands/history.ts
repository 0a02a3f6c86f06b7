import { GuardError } from '../../errors.ts';

export const help = 'Usage: harness-guard history';

export async function run(_args: string[]): Promise<number> {
  throw new GuardError('"history" is not built yet.');
}
