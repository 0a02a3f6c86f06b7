import { defineConfig } from 'vitest/config';
import { constants, policyModule } from './scripts/compile.mjs';

/** A suite's config, from its own test options. */
export const suite = (test) =>
  defineConfig({
    define: constants('test'),
    plugins: [
      { name: 'policies', transform: (text, id) => (/\.yml(\?|$)/.test(id) ? policyModule(text, id) : undefined) },
    ],
    test: {
      globalSetup: 'test/support/scratch.ts',
      maxWorkers: '100%',
      unstubEnvs: true,
      testTimeout: 120_000,
      hookTimeout: 180_000,
      ...test,
    },
  });

/** These start thousands of programs, which is slow from a process that has grown large. */
const JOURNEYS = [
  'test/{add,cli,doctor,install,journeys,portable,runtimes,verify}/**/*.test.ts',
  'test/shell/properties.test.ts',
];

export default defineConfig({
  test: {
    projects: [
      suite({ name: 'journeys', include: JOURNEYS }),
      // The files share one loaded copy of src, so none of them may mock a module.
      suite({
        name: 'units',
        include: ['test/**/*.test.ts'],
        exclude: [...JOURNEYS, '**/node_modules'],
        isolate: false,
      }),
    ],
  },
});
