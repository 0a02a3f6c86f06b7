import type { Area } from '../../area.ts';

export const tests: Area = { reads: [], protections: () => ({}), losses: () => [] };
