// Does in a child process what the alias in vitest.config.js does in a test.
import { registerHooks } from "node:module";

registerHooks({
  resolve: (specifier, context, next) =>
    next(specifier === "vue" ? (process.env.VUE_PACKAGE ?? "vue") : specifier, context),
});
