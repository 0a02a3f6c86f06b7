import type { Area } from '../../area.ts';

export const sensors: Area = { reads: [], protections: () => ({}), losses: () => [] };
