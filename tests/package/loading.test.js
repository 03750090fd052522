import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { farm } from "../support/build.js";

let t;
beforeEach(async () => {
  vi.resetModules();
  t = await import("tickfold");
});
afterEach(() => vi.restoreAllMocks());

const forbidCompiling = () =>
  vi.spyOn(WebAssembly, "Module").mockImplementation(function () {
    throw new WebAssembly.CompileError("Refused to compile");
  });

test("where compiling is forbidden, the error names the remedies, and a later call tries again", () => {
  const forbidden = forbidCompiling();
  expect(() => t.allBuildingPower(farm())).toThrow(/wasm-unsafe-eval.*init\(\)/);
  forbidden.mockRestore();
  expect(t.allBuildingPower(farm())).toBe(10);
});

test("init takes a compiled module", async () => {
  await t.init(await WebAssembly.compile(t.wasmBytes()));
  forbidCompiling();
  expect(t.allBuildingPower(farm())).toBe(10);
});

test("init compiles nothing synchronously", async () => {
  forbidCompiling();
  await t.init();
  expect(t.allBuildingPower(farm())).toBe(10);
});

test("a call while init is waiting does no harm", async () => {
  const waiting = t.init();
  const save = farm();
  expect(t.allBuildingPower(save)).toBe(10);
  await waiting;
  expect(t.explainPower(save, "Farm").steps[0].id).toBe("Farm");
  expect(() => t.applyGameTick(save, { ticks: -1 })).toThrow(t.TickfoldError);
});
