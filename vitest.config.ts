import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages,eval,infra,e2e}/**/*.test.{ts,tsx}"],
    // Loading the same modules afresh for each file would take a fifth of the whole run. So no
    // test may use `vi.mock`, which misses the modules that an earlier file has loaded.
    isolate: false,
    setupFiles: ["packages/testing/src/after-each-file.ts"],
    // Most tests wait on containers, so even two cores keep two files busy. Four at once stay
    // within the test database's 300 connections.
    maxWorkers: Math.min(4, Math.max(2, Math.floor(availableParallelism() / 2))),
    // Generous, because real containers and browsers share the machine; no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000 } },
  },
});
