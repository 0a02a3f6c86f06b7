import type { Area } from '../../area.ts';

export const secrets: Area = { reads: [], protections: () => ({}), losses: () => [] };
