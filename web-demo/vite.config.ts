import { resolve } from "node:path";
import vue from "@vitejs/plugin-vue";
import { defineConfig } from "vite";

const input = ["index.html", "playground/index.html"].map((page) => resolve(import.meta.dirname, page));

export default defineConfig({
  base: "./",
  plugins: [vue()],
  // Vite doesn't look into workers for these, and would reload the page on first meeting them.
  optimizeDeps: { include: ["break_infinity.js"] },
  build: { rolldownOptions: { input } },
});
