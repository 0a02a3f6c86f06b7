import type { Area } from '../../area.ts';

export const permissions: Area = { reads: [], protections: () => ({}), losses: () => [] };
