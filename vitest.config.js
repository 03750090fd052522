import { defineConfig } from "vitest/config";

const project = (name, testTimeout) => ({
  test: { name, include: [`tests/${name}/*.test.js`], testTimeout, hookTimeout: testTimeout },
});

export default defineConfig({
  test: { projects: [project("package", 60_000), project("demo", 120_000), project("consumers", 1_200_000)] },
});
