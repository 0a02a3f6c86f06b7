import base from '../../vitest.config.mjs';

export default { ...base, test: { include: ['test/linters/*.real.ts'], testTimeout: 120_000 } };
