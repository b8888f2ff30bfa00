import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages,eval,infra,e2e}/**/*.test.{ts,tsx}"],
    // Generous, because real containers and browsers share the machine; no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000 } },
  },
});
