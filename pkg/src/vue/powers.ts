// Each power is a computed of its own, so that a change wakes only the readers of those that it moves.
import { buildingName, powerOf } from "../api/power.js";
import { type Command, reading, run } from "../game/run.js";
import { NOTHING } from "../game/subjects.js";
import type { Fields } from "../read/values.js";
import { type AmountType, NUMBERS } from "../save/amounts.js";
import { batch } from "./batch.js";
import { isTracked, remember } from "./remember.js";
import type { TrackedSource } from "./tracked-source.js";

const MAX_NAMES = 50_000;

/** The total, the click, and then each building: the two parts of its power, and its amount if that alone moves it. */
type Rows = readonly number[];
const ROW = 3;

/** The powers as they were when anything but a counter last changed. */
interface Layout {
  readonly rows: Rows;
  readonly type: AmountType;
  readonly buildings: readonly Fields[];

  /** By name, and by the save's own object. */
  readonly rowOf: ReadonlyMap<unknown, number>;
  readonly definitions: unknown;
}

/** One power. It stays the same object for as long as it is true, and so wakes nobody. */
interface Power {
  readonly type: AmountType;
  readonly m: number;
  readonly e: number;
  readonly value: unknown;
  /** For a building that stands alone: itself, its row, and the amount at which this is its power. */
  readonly alone: { readonly building: Fields; readonly at: number; readonly amount: number } | undefined;
}

const TRACKED = reading("Powers");
const UNTRACKED: Command = { ...TRACKED, subscribes: false };

/** The array holds doubles from the start, since one that changes its kind undoes the optimiser's work. */
function readRows(source: TrackedSource, command: Command, rows = [NaN]): number[] {
  return run(source, command, NOTHING, (call) => {
    const start = (call.wasm.powers() >>> 3) + 1;
    const { numbers } = call.game.instance;
    for (let i = 0, count = numbers[start - 1] | 0; i < count; i++) rows[i] = numbers[start + i];
    return rows;
  });
}

const isAt = (power: Power, rows: Rows, at: number, type: AmountType) =>
  power.m === rows[at] && power.e === rows[at + 1] && power.type === type;

function powerAt(rows: Rows, at: number, type: AmountType, alone?: Power["alone"]): Power {
  return { type, m: rows[at], e: rows[at + 1], value: type.make(rows[at], rows[at + 1]), alone };
}

function rowsByKey(buildings: readonly Fields[], definitions: readonly Fields[]): Map<unknown, number> {
  const rowOf = new Map<unknown, number>().set("Building", 0).set("Mouse", 1);
  buildings.forEach((building, i) => rowOf.set(building, i + 2).set(definitions[i].id, i + 2));
  return rowOf;
}

/** The power in a row, if its building stands alone. */
function lonePower({ rows, type, buildings }: Layout, row: number, last?: Power): Power | undefined {
  const at = ROW * row;
  const amount = rows[at + 2];
  // Whether a fraction is valid depends on `bought` too.
  if (!Number.isInteger(amount) || type !== NUMBERS) return undefined;
  const building = buildings[row - 2];
  const kept = last?.alone;
  const isSame = kept?.building === building && kept.at === at && kept.amount === amount && isAt(last!, rows, at, type);
  return isSame ? last : powerAt(rows, at, type, { building, at, amount });
}

export class Powers {
  private readonly byName = new Map<string, () => unknown>();
  /** By the save's own building, which spares reading its id through a proxy. */
  private readonly byBuilding = new WeakMap<object, () => unknown>();
  /** Reading all the counters once for every power is quicker than reading most of them for each. */
  private readonly all = remember<{ rows: number[] }>((last) => ({
    rows: readRows(this.source, TRACKED, last?.rows),
  }));

  /** Nothing if some counter is invalid. Each power is then worked out on its own. */
  private readonly layout = remember<Layout | undefined>((last) => {
    const { source } = this;
    const { objects: buildings, definitions } = source.items().buildings;
    try {
      source.watchExpiries();
      const rows = readRows(source, UNTRACKED);

      const isSame = last?.buildings === buildings && last.definitions === definitions;
      const rowOf = isSame ? last.rowOf : rowsByKey(buildings, definitions);
      return { rows, type: source.amountType(), buildings, rowOf, definitions };
    } catch {
      return undefined;
    }
  });

  constructor(private readonly source: TrackedSource) {}

  /** Nothing if the save has no such power, or if some counter is invalid. */
  private find(key: unknown, last: Power | undefined): Power | undefined {
    const layout = this.layout();
    const row = layout?.rowOf.get(key);
    if (!layout || row === undefined) return undefined;
    const lone = lonePower(layout, row, last);
    if (lone) return lone;
    const rows = this.rowsIfValid();
    if (!rows) return undefined;
    return last && !last.alone && isAt(last, rows, ROW * row, layout.type)
      ? last
      : powerAt(rows, ROW * row, layout.type);
  }

  private readonly rowsIfValid = (): Rows | undefined => {
    try {
      return this.all().rows;
    } catch {
      return undefined;
    }
  };

  private reader(key: unknown, nameOf: () => string): () => unknown {
    const kept = remember<Power | undefined>((last) => this.find(key, last));
    return () => {
      const power = kept();
      if (!power) return powerOf(this.source, nameOf());
      const { alone } = power;
      if (!alone) return power.value;
      const { amount } = alone.building;
      if (amount === alone.amount) return power.value;
      // Nothing but its amount moves it, so its reader needn't hear of the other counters.
      const rows = Number.isInteger(amount) ? batch(this.rowsIfValid) : undefined;
      return rows ? power.type.make(rows[alone.at], rows[alone.at + 1]) : powerOf(this.source, nameOf());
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
