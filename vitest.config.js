import { defineConfig } from "vitest/config";

const project = (name, testTimeout) => ({
  test: { name, include: [`tests/${name}/*.test.js`], testTimeout, hookTimeout: testTimeout },
});

/** The tests that lean on Vue, again with the version that is installed as `alias`. */
const onVue = (alias) => ({
  resolve: { alias: [{ find: /^vue$/, replacement: alias }] },
  test: {
    ...project("package", 60_000).test,
    name: `package:${alias}`,
    include: ["tests/package/{vue-*,pinia,properties,refusals,watchers}.test.js"],
    env: { VUE_PACKAGE: alias },
    // An alias reaches only the modules that Vite loads itself.
    server: { deps: { inline: ["pinia"] } },
  },
});

export default defineConfig({
  test: {
    projects: [
      project("package", 60_000),
      onVue("vue-lowest"),
      onVue("vue-next"),
      project("runtime", 60_000),
      project("demo", 120_000),
      project("consumers", 1_200_000),
    ],
  },
});
