import { derived } from '../../snapshot/tree.ts';

export const readSensors = derived('sensors', (): unknown[] => []);
