import { derived } from '../../snapshot/tree.ts';

export const readPermissions = derived('permissions', (): unknown[] => []);
