import type { Area } from '../../area.ts';

export const context: Area = { reads: [], protections: () => ({}), losses: () => [] };
