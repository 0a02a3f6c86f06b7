import type { Area } from '../../area.ts';

export const skills: Area = { reads: [], protections: () => ({}), losses: () => [] };
