import type { Area } from './area.ts';

/** In the order in which findings are reported. */
export const AREAS = {} satisfies Record<string, Area>;

export type AreaName = keyof typeof AREAS;
