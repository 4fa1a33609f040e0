import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/record/*.model.ts'], testTimeout: 3_600_000 },
});
