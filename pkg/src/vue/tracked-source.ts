// A reactive save, whose lists and counters are kept in computeds.
import { shallowRef, toRaw, triggerRef } from "vue";
import { reading, run } from "../game/run.js";
import { NOTHING } from "../game/subjects.js";
import * as kinds from "../read/kinds.js";
import type { List } from "../read/snapshots.js";
import { type Fields, isFields } from "../read/values.js";
import type { AmountType } from "../save/amounts.js";
import type { Buildings, Items, ModifierLists } from "../save/lists.js";
import { type Lens, type Plan, readCounters } from "../save/plan.js";
import { Source } from "../save/source.js";

import { batch } from "./batch.js";
import { CounterGroups } from "./counter-groups.js";
import { type Follower, noteSubscribed, noteUsed } from "./lifetime.js";
import { noteRead, noteUntracked, remember } from "./remember.js";
import { tracking } from "./tracker.js";

/** Tracking a modifier takes Vue about 4.5 KB. Past this many they are read afresh, and only their lists are tracked. */
const MAX_TRACKED_MODIFIERS = 120_000;
/** More counters than this are read in groups. */
const FEW_COUNTERS = 8;

/** For a command, which subscribes to nothing and so can read behind the proxies. */
const BEHIND_PROXIES: Lens = { record: tracking.raw, value: tracking.raw };

/** A reading of the clock, and the readings at which the same modifiers are live. */
interface RoughClock {
  readonly modifiers: ModifierLists;
  readonly tick: unknown;
  readonly from: number;
  readonly until: number;
}

export class TrackedSource extends Source implements Follower {
  uses = 0;
  /** Wakes whatever has read the save's items. */
  private readonly signal = shallowRef();
  private isLettingGo = false;
  private type: AmountType | undefined;
  private readonly groups = new WeakMap<Plan, CounterGroups>();
  private buildings: Buildings | undefined;

  private readonly keptItems = remember<Items>((last) => {
    void this.signal.value;
    if (this.isLettingGo) return last!;
    noteSubscribed(this);
    return super.items();
  });
  private readonly keptBuildings = remember(() => this.keptItems().buildings.objects);
  private readonly keptModifiers = remember(() => super.modifiers());

  /** A power depends on this and not on the clock, so that a tick in which nothing expires re-runs nothing. */
  private readonly roughClock = remember<RoughClock>((last) => {
    const [modifiers, tick = 0] = [this.modifiers(), this.save.tick];
    if (last?.modifiers === modifiers && typeof tick === "number" && last.from <= tick && tick < last.until)
      return last;
    return run(this, reading("Clock", "modifiers"), NOTHING, (call) => {
      const rows = call.rows(call.wasm.steadySpan());
      return { modifiers, tick, from: rows.number(), until: rows.number() };
    });
  });

  private readonly lens: Lens = {
    record: (holder) => (isFields(holder) && noteRead(holder), holder),
    value: tracking.raw,
    roughClock: () => this.roughClock().tick,
  };

  constructor(save: Fields) {
    super(save, tracking);
  }

  /** The balance isn't tracked, so a change of its type is passed on by the first call that sees it. */
  override amountType(): AmountType {
    const type = super.amountType();
    if (type !== this.type) {
      const isChange = this.type !== undefined;
      this.type = type;
      if (isChange) this.announceNewType();
    }
    return type;
  }

  private announceNewType(): void {
    this.lastItems = undefined;
    triggerRef(this.signal);
  }

  override items(): Items {
    noteUsed(this);
    return this.keptItems();
  }

  override modifiers(): ModifierLists {
    return this.keptModifiers();
  }

  follow(): void {
    this.keptItems();
    this.keptModifiers();
  }

  letGo(): void {
    batch(() => {
      this.isLettingGo = true;
      triggerRef(this.signal);
      try {
        this.keptItems();
      } finally {
        this.isLettingGo = false;
        triggerRef(this.signal);
      }
    });
  }

  protected override modifierList(array: unknown, path: string, count: number): List {
    if (count <= MAX_TRACKED_MODIFIERS) return super.modifierList(array, path, count);
    noteUntracked();
    return kinds.modifiers.list(toRaw(array), path, Infinity);
  }

  override behind(objects: readonly Fields[]): Buildings {
    if (this.buildings?.objects !== objects) this.buildings = super.behind(objects);
    return this.buildings;
  }

  /** Subscribes the caller to the modifiers, and to their running out. */
  watchExpiries(): void {
    const isTimed = ({ duration }: Fields) => duration !== "Permanent";
    if (this.modifiers().lists.some(({ definitions }) => definitions.some(isTimed))) this.roughClock();
  }

  override readCounters(plan: Plan, buildings: readonly Fields[], subscribes: boolean): void {
    const { stops, codes, outbox } = plan;
    if (!subscribes) readCounters(stops, this.raw, this.behind(buildings).raws, BEHIND_PROXIES, outbox);
    else if (codes.length <= FEW_COUNTERS) readCounters(stops, this.save, buildings, this.lens, outbox);
    else {
      let groups = this.groups.get(plan);
      if (!groups) this.groups.set(plan, (groups = new CounterGroups(plan, this.save, this.keptBuildings, this.lens)));
      groups.notice();
    }
  }
}
