import type { Runner } from '../site.ts';
import { make } from './make.ts';
import { nodeRun, packageManager } from './package-managers.ts';

/** The programs whose work is defined in the repository, by name. */
export const RUNNERS = new Map<string, Runner>([
  ['npm', packageManager],
  ['pnpm', packageManager],
  ['yarn', packageManager],
  ['bun', packageManager],
  ['node', nodeRun],
  ['make', make],
  ['gmake', make],
]);
