// A plan's counters in a few computeds, so that a change to one reads and compares few of the others again.
import type { Fields } from "../read/values.js";
import { type Lens, noticeAll, type Plan, readCounters } from "../save/counters.js";
import { remember } from "./remember.js";

interface Group {
  readonly from: number;
  readonly read: () => unknown[];
  /** The values that were last noticed, unless one is a `Decimal`, which may change in place. */
  noticed: unknown[] | undefined;
}

const isObject = (value: unknown) => typeof value === "object";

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
    const { counters } = plan;
    // A read through a proxy costs about three of a computed, which sets their size.
    for (let to = 0, size = Math.ceil(Math.sqrt(counters.length / 3)); to < counters.length;) {
      const from = to;
      to = Math.min(from + size, counters.length);
      // An `amount` stays with the `bought` before it.
      const end = counters[to - 1].field === "bought" ? ++to : to;
      const read = remember(() => {
        const values: unknown[] = [];
        readCounters(plan, save, buildings(), lens, from, end, values);
        return values;
      });
      this.groups.push({ from, read, noticed: undefined });
    }
  }

  /** Notices the counters as the save has them now. */
  notice(): void {
    const { plan } = this;
    const isInStep = this.changes === plan.outbox.changes;
    for (const group of this.groups) {
      const values = group.read();
      if (isInStep && values === group.noticed) continue;
      noticeAll(plan, group.from, values);
      group.noticed = values.some(isObject) ? undefined : values;
    }
    this.changes = plan.outbox.changes;
  }
}
