import type { Area } from '../../area.ts';

export const guardrails: Area = { reads: [], protections: () => ({}), losses: () => [] };
