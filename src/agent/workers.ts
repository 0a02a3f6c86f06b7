// The parts of the agent hooks that only the main bundle holds. Each is started up when it is first needed.
import type { Workers } from './hook.ts';

export const workers: Workers = {
  readPolicy: async (...args) => (await import('./gate/inspector.ts')).readPolicy(...args),
  readCommittedAllow: async (...args) => (await import('./gate/inspector.ts')).readCommittedAllow(...args),
  judgeChanges: async (...args) => (await import('./gate/inspector.ts')).judgeChanges(...args),
  checkWork: async (...args) => (await import('./stop/check.ts')).checkWork(...args),
  problemsAfter: async (...args) => (await import('./feedback.ts')).problemsAfter(...args),
};
