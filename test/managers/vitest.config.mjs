import { suite } from '../../vitest.config.mjs';

export default suite({ include: ['test/{install,verify}/*.real.ts'] });
