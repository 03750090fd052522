// A plan's counters in a few computeds, so that a change to one reads and compares few of the others again.
import type { Fields } from "../read/values.js";
import { isAsTold, notice } from "../save/counters.js";
import { type Lens, type Plan, readCounters, type Reading } from "../save/plan.js";
import { remember } from "./remember.js";

interface Group {
  readonly read: () => Reading[];
  /** What was last noticed, unless it has a `Decimal`, which may change in place. */
  noticed: Reading[] | undefined;
}

const isDecimal = ({ value }: Reading) => typeof value === "object";

export class CounterGroups {
  private readonly groups: Group[] = [];
  /** The outbox's, when all had been noticed. */
  private changes = -1;

  constructor(
    private readonly plan: Plan,
    save: Fields,
    buildings: () => readonly Fields[],
    lens: Lens,
  ) {
    // A stop through a proxy costs about as much as a dozen reads of a computed, which sets their size.
    const size = Math.ceil(Math.sqrt(plan.stops.length / 12));
    for (let from = 0; from < plan.stops.length; from += size) {
      const stops = plan.stops.slice(from, from + size);
      const read = remember(() => {
        const readings: Reading[] = [];
        readCounters(stops, save, buildings(), lens, readings);
        return readings;
      });
      this.groups.push({ read, noticed: undefined });
    }
  }

  /** Notices the counters as the save has them now. */
  notice(): void {
    const { outbox } = this.plan;
    const isInStep = this.changes === outbox.changes;
    for (const group of this.groups) {
      const readings = group.read();
      if (isInStep && readings === group.noticed) continue;
      for (const { counter, value } of readings) if (!isAsTold(counter, value)) notice(outbox, counter, value);
      group.noticed = readings.some(isDecimal) ? undefined : readings;
    }
    this.changes = outbox.changes;
  }
}
