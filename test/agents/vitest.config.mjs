import { suite } from '../../vitest.config.mjs';

export default suite({ include: ['test/agents/*.live.ts'], maxWorkers: 2, testTimeout: 240_000 });
