import { farm } from "../../support/build.js";

export const heading = ["start-up", "import ms", "first call ms"];

export const rows = {
  async "`tickfold`"() {
    const start = performance.now();
    const { allBuildingPower } = await import("tickfold");
    const imported = performance.now();
    allBuildingPower(farm());
    return [imported - start, performance.now() - imported];
  },
};
