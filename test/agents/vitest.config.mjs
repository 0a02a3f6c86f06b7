import base from '../../vitest.config.mjs';

export default { ...base, test: { include: ['test/agents/*.live.ts'], maxWorkers: 2, testTimeout: 240_000 } };
