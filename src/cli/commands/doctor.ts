import { GuardError } from '../../errors.ts';

export const help = 'Usage: harness-guard doctor';

export async function run(_args: string[]): Promise<number> {
  throw new GuardError('"doctor" is not built yet.');
}
