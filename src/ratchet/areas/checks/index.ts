import type { Area } from '../../area.ts';

export const checks: Area = { reads: [], protections: () => ({}), losses: () => [] };
