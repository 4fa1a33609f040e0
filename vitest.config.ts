import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    testTimeout: 60_000,
    teardownTimeout: 60_000,
    maxWorkers: 3,
    // No test mocks a module, and loading the source again for each file would take a third of the time.
    isolate: false,
    unstubEnvs: true,
  },
});
