import { suite } from '../../vitest.config.mjs';

export default suite({ include: ['test/tools/**/*.real.ts'] });
