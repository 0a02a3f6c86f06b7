import { defineConfig } from 'vitest/config';
import { constants, policyModule } from './scripts/compile.mjs';

export default defineConfig({
  define: constants('test'),
  plugins: [{ name: 'policies', transform: (text, id) => (id.endsWith('.yml') ? policyModule(text) : undefined) }],
  test: { include: ['test/**/*.test.ts'], maxWorkers: '100%', testTimeout: 120_000, hookTimeout: 180_000 },
});
