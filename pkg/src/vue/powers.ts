// Each power is a computed of its own, so that a change wakes only the readers of those that it moves.
import { buildingName } from "../api/power.js";
import { Call, reading, run } from "../game/run.js";
import { nameSubject, NOTHING } from "../game/subjects.js";
import type { AmountType } from "../save/amounts.js";
import type { Source } from "../save/source.js";
import { isTracked, remember } from "./remember.js";

const [POWER, POWERS] = [reading("Power"), reading("Powers")];
/** A power that reads more counters than this is taken from one pass over all of them, which reads each just once. */
const FEW_COUNTERS = 6;
const MAX_NAMES = 50_000;

interface Power {
  readonly type: AmountType;
  readonly m: number;
  readonly e: number;
  readonly amount: unknown;
}

export class Powers {
  private readonly byName = new Map<string, () => Power>();
  /** By the save's own building, which spares reading its id through a proxy. */
  private readonly byBuilding = new WeakMap<object, () => Power>();

  /** The parts of the total, of the click, and of each building's power. */
  private readonly all = remember(() =>
    run(this.source, POWERS, NOTHING, (call) => {
      const start = (call.wasm.powers() >>> 3) + 1;
      const { numbers } = call.game.instance;
      const parts = new Array<number>(numbers[start - 1]);
      for (let i = 0; i < parts.length; i++) parts[i] = numbers[start + i];
      return parts;
    }),
  );

  /** Where a power stands among them all, or -1 if it reads few enough counters to be worked out alone. */
  private placeOf(name: string): number {
    const call = new Call(this.source, POWER, nameSubject(name));
    call.prepare();
    if (call.question.plan.counters.length <= FEW_COUNTERS) return -1;
    if (name === "Building" || name === "Mouse") return name === "Building" ? 0 : 2;
    return 4 + 2 * call.items!.buildings.definitions.findIndex(({ id }) => id === name);
  }

  constructor(private readonly source: Source) {}

  private remember(nameOf: () => string): () => Power {
    let [items, modifiers, name, place]: [unknown, unknown, string, number] = [undefined, undefined, "", -1];
    let subject = NOTHING;
    return remember<Power>((last) => {
      const { source } = this;
      const [nowItems, nowModifiers, nowName] = [source.items(), source.modifiers(), nameOf()];
      if (nowItems !== items || nowModifiers !== modifiers || nowName !== name) {
        [place, subject] = [this.placeOf(nowName), nameSubject(nowName)];
        [items, modifiers, name] = [nowItems, nowModifiers, nowName];
      }
      let m = 0;
      let e = 0;
      if (place >= 0) {
        const parts = this.all();
        m = parts[place];
        e = parts[place + 1];
      } else {
        run(source, POWER, subject, (call) => {
          const address = call.wasm.power(call.handle);
          m = call.numberAt(address, 0);
          e = call.numberAt(address, 1);
        });
      }
      const type = source.amountType();
      return last?.m === m && last.e === e && last.type === type ? last : { type, m, e, amount: type.make(m, e) };
    });
  }

  /** Of `"Building"`, of `"Mouse"`, or of one building. */
  ofName(name: string): unknown {
    let power = this.byName.get(name);
    if (!power) {
      if (this.byName.size >= MAX_NAMES) this.byName.clear();
      this.byName.set(name, (power = this.remember(() => name)));
    }
    return power().amount;
  }

  ofBuilding(building: unknown): unknown {
    let power = this.byBuilding.get(building as object);
    if (!power && isTracked(building))
      this.byBuilding.set(building as object, (power = this.remember(() => buildingName(building))));
    return power ? power().amount : this.ofName(buildingName(building));
  }
}
