import type { Attention } from './area.ts';
import { AREAS } from './areas.ts';
import type { Area } from './detector.ts';

/** In the order in which findings are reported. */
export const DETECTORS: readonly Area[] = [];

export const ALL_AREAS: readonly Attention[] = [...Object.values<Attention>(AREAS), ...DETECTORS];
