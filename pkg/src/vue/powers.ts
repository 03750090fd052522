// Each power is a computed of its own, so that a change wakes only the readers of those that it moves.
import { buildingName, powerOf } from "../api/power.js";
import { type Command, reading, run } from "../game/run.js";
import { NOTHING } from "../game/subjects.js";
import type { Fields } from "../read/values.js";
import type { AmountType } from "../save/amounts.js";
import { isTracked, remember } from "./remember.js";
import type { TrackedSource } from "./tracked-source.js";

const MAX_NAMES = 50_000;

/** The total, the click, and then each building: the two parts of its power, and 1 if its amount alone moves that. */
type Rows = readonly number[];
const ROW = 3;

/** The powers as they were when anything but a counter last changed. */
interface Layout {
  readonly rows: Rows;
  readonly type: AmountType;
  readonly buildings: readonly Fields[];
  readonly amounts: readonly unknown[];
  /** By name, and by the save's own object. */
  readonly rowOf: ReadonlyMap<unknown, number>;
  readonly definitions: unknown;
}

interface Power {
  readonly type: AmountType;
  readonly m: number;
  readonly e: number;
  readonly value: unknown;
}

/** What a layout says about one power. It stays the same object for as long as later layouts agree. */
interface Mark {
  readonly row: number | undefined;
  /** For a building that stands alone: itself, and its power at one amount. */
  readonly alone?: Power & { readonly building: Fields; readonly amount: number };
}

const TRACKED = reading("Powers");
const UNTRACKED: Command = { ...TRACKED, subscribes: false };

function rowsOf(source: TrackedSource, command: Command): Rows {
  return run(source, command, NOTHING, (call) => {
    const start = (call.wasm.powers() >>> 3) + 1;
    const { numbers } = call.game.instance;
    const rows = new Array<number>(numbers[start - 1]);
    for (let i = 0; i < rows.length; i++) rows[i] = numbers[start + i];
    return rows;
  });
}

const isAt = (power: Power, rows: Rows, at: number, type: AmountType) =>
  power.m === rows[at] && power.e === rows[at + 1] && power.type === type;

function powerAt(rows: Rows, at: number, type: AmountType): Power {
  return { type, m: rows[at], e: rows[at + 1], value: type.make(rows[at], rows[at + 1]) };
}

function rowsByKey(buildings: readonly Fields[], definitions: readonly Fields[]): Map<unknown, number> {
  const rowOf = new Map<unknown, number>().set("Building", 0).set("Mouse", 1);
  buildings.forEach((building, i) => rowOf.set(building, i + 2).set(definitions[i].id, i + 2));
  return rowOf;
}

function markIn({ rows, type, buildings, amounts, rowOf }: Layout, key: unknown, last: Mark | undefined): Mark {
  const row = rowOf.get(key);
  if (row === undefined || rows[ROW * row + 2] === 0 || typeof amounts[row - 2] !== "number") {
    return last && last.row === row && !last.alone ? last : { row };
  }
  const building = buildings[row - 2];
  const amount = amounts[row - 2] as number;
  const kept = last?.alone;
  if (kept?.building === building && kept.amount === amount && isAt(kept, rows, ROW * row, type)) return last!;
  const { m, e, value } = powerAt(rows, ROW * row, type);
  return { row, alone: { type, m, e, value, building, amount } };
}

export class Powers {
  private readonly byName = new Map<string, () => unknown>();
  /** By the save's own building, which spares reading its id through a proxy. */
  private readonly byBuilding = new WeakMap<object, () => unknown>();
  private readonly all = remember(() => rowsOf(this.source, TRACKED));

  /** Nothing if some counter is invalid. Each power is then worked out on its own. */
  private readonly layout = remember<Layout | undefined>((last) => {
    const { source } = this;
    const { objects: buildings, definitions } = source.items().buildings;
    try {
      source.watchExpiries();
      const rows = rowsOf(source, UNTRACKED);
      const amounts = source.rawBuildings(buildings).map((building) => building.amount);
      const isSame = last?.buildings === buildings && last.definitions === definitions;
      const rowOf = isSame ? last.rowOf : rowsByKey(buildings, definitions);
      return { rows, type: source.amountType(), buildings, amounts, rowOf, definitions };
    } catch {
      return undefined;
    }
  });

  constructor(private readonly source: TrackedSource) {}

  private reader(key: unknown, nameOf: () => string): () => unknown {
    const markOf = remember<Mark>((last) => {
      const layout = this.layout();
      return layout ? markIn(layout, key, last) : { row: undefined };
    });
    // Reading all the counters once for every power is quicker than reading most of them for each.
    const fromAll = remember<Power | undefined>((last) => {
      const at = ROW * (markOf().row ?? 0);
      const type = this.source.amountType();
      try {
        const rows = this.all();
        return last && isAt(last, rows, at, type) ? last : powerAt(rows, at, type);
      } catch {
        return undefined;
      }
    });
    return () => {
      const { row, alone } = markOf();
      if (alone && alone.building.amount === alone.amount && Number.isInteger(alone.amount)) return alone.value;
      const power = alone || row === undefined ? undefined : fromAll();
      return power ? power.value : powerOf(this.source, nameOf());
    };
  }

  /** Of `"Building"`, of `"Mouse"`, or of one building. */
  ofName(name: string): unknown {
    let read = this.byName.get(name);
    if (!read) {
      if (this.byName.size >= MAX_NAMES) this.byName.clear();
      this.byName.set(name, (read = this.reader(name, () => name)));
    }
    return read();
  }

  ofBuilding(building: unknown): unknown {
    let read = this.byBuilding.get(building as object);
    // A building that is not the save's own has no amount, and goes by its id.
    if (!read && isTracked(building) && "amount" in (building as Fields)) {
      this.byBuilding.set(building as object, (read = this.reader(building, () => buildingName(building))));
    }
    return read ? read() : this.ofName(buildingName(building));
  }
}
