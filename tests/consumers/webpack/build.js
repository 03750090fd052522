import webpack from "webpack";

webpack({ mode: "production", entry: "./main.js", performance: false }, (error, stats) => {
  if (error || stats.hasErrors() || stats.hasWarnings()) throw error ?? new Error(stats.toString());
});
