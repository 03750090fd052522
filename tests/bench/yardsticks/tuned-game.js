// The tuned model behind a save that owns every building. It sees only its own purchases, and no edit to the save.
import { reactive, shallowRef, toRef, triggerRef } from "vue";
import { Model } from "./model.js";

export class TunedGame {
  constructor(save, content) {
    this.model = new Model(content, save);
    this.raw = this.save = save;
    this.upgrades = save.boughtUpgrades;
  }

  total() {
    return this.model.total;
  }

  click() {
    return 1 + this.model.share * this.model.total;
  }

  powerOf({ id }) {
    return this.model.powers[this.model.numbers.get(id)];
  }

  tick() {
    const { model, raw } = this;
    for (let i = 0; i < model.count; i++) raw.boughtBuildings[i].producedValue += model.powers[i] / 60;
    raw.noPoints += model.total / 60;
  }

  buy(item) {
    const { model, raw } = this;
    const price = model.prices[item];
    if (!model.isOnSale(item) || price > raw.noPoints) return { ok: false };
    model.add(item, 1);
    raw.noPoints -= price;
    if (item < model.count) raw.boughtBuildings[item].amount = model.owned[item];
    else this.upgrades.push(model.items[item]);
    return { ok: true, price };
  }

  buyBuilding({ id }) {
    return this.buy(this.model.numbers.get(id));
  }

  buyUpgrade({ id }) {
    return this.buy(this.model.numbers.get(id));
  }
}

/** Keeps a reactive save true, and wakes only the readers of what has changed. Like Tickfold, it writes behind the proxy. */
export class TunedVueGame extends TunedGame {
  constructor(raw, content) {
    super(raw, content);
    this.save = reactive(raw);
    this.upgrades = this.save.boughtUpgrades;
    this.balance = toRef(this.save, "noPoints");
    this.amounts = this.save.boughtBuildings.map((building) => toRef(building, "amount"));
    this.produced = this.save.boughtBuildings.map((building) => toRef(building, "producedValue"));
    this.shownPowers = Array.from(this.model.powers, (power) => shallowRef(power));
    this.shownTotal = shallowRef(super.total());
    this.shownClick = shallowRef(super.click());
  }

  total() {
    return this.shownTotal.value;
  }

  click() {
    return this.shownClick.value;
  }

  powerOf({ id }) {
    return this.shownPowers[this.model.numbers.get(id)].value;
  }

  tick() {
    super.tick();
    triggerRef(this.balance);
    for (const produced of this.produced) triggerRef(produced);
  }

  buy(item) {
    const result = super.buy(item);
    triggerRef(this.balance);
    if (item < this.model.count) triggerRef(this.amounts[item]);
    for (let i = 0; i < this.model.count; i++) this.shownPowers[i].value = this.model.powers[i];
    this.shownTotal.value = super.total();
    this.shownClick.value = super.click();
    return result;
  }
}
