import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['test/runners/*.runners.ts'], testTimeout: 120_000 } });
