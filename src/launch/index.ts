// What `import { check, score } from 'harness-guard'` gives.
import type * as Public from '../report/public-types.ts';
import { loadBundle } from './bundle.ts';

let main: typeof import('../cli/main.ts') | undefined;

function library(): Promise<Pick<typeof Public, 'check' | 'score'>> {
  main ??= loadBundle<typeof import('../cli/main.ts')>('main', 'other');
  return main.library();
}

export const check: typeof Public.check = async (options) => (await library()).check(options);
export const score: typeof Public.score = async (options) => (await library()).score(options);
