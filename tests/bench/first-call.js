import { farm } from "../support/build.js";

/** Milliseconds to import the package and to make the first call, which starts the module. */
export async function firstCall() {
  const start = performance.now();
  const { allBuildingPower } = await import("tickfold");
  const imported = performance.now();
  allBuildingPower(farm());
  return [
    ["import ms", "first call ms"],
    [imported - start, performance.now() - imported],
  ];
}
