import { defineConfig } from 'vitest/config';
import { constants, policyModule } from './scripts/compile.mjs';

export default defineConfig({
  define: constants('test'),
  plugins: [
    { name: 'policies', transform: (text, id) => (/\.yml(\?|$)/.test(id) ? policyModule(text, id) : undefined) },
  ],
  test: { include: ['test/**/*.test.ts'], maxWorkers: '100%', testTimeout: 120_000, hookTimeout: 180_000 },
});
