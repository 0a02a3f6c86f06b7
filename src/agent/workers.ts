// The parts of the agent hooks that only the main bundle holds.
import { problemsAfter } from './feedback.ts';
import { judgeChanges, readCommittedAllow, readPolicy } from './gate/inspector.ts';
import type { Workers } from './hook.ts';
import { checkWork } from './stop/check.ts';

export const workers: Workers = { readPolicy, readCommittedAllow, judgeChanges, checkWork, problemsAfter };
