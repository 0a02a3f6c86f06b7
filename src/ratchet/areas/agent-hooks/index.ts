import type { Area } from '../../area.ts';

export const agentHooks: Area = { reads: [], protections: () => ({}), losses: () => [] };
