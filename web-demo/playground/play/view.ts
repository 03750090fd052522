// What the shop shows of a game, as plain text that a worker can send.
import * as t from "tickfold";
import { describeSteps, type Explained } from "./breakdown";

/** What the player has chosen. */
export interface Choices {
  quantity: 1 | 10 | "max";
  isAutobuying: boolean;
  /** The keys of the rows whose breakdowns are open. */
  open: string[];
}

export interface Row {
  key: string;
  name: string;
  amount: string;
  note: string;
  /** The two lines of its button. */
  action?: string;
  terms?: string;
  isOk?: boolean;
  /** Only while it is open. */
  explained?: Explained[];
}

export interface View {
  currencies: Row[];
  buildings: Row[];
  upgrades: Row[];
}

type Save = t.NewSave<t.Content, t.Amount>;
type Offer = t.ShopRow<t.Item, t.Amount>;

export const upgradesToBuy = (content: t.Content) => content.upgrades.filter(({ innate }) => !innate);

const quoted = (name: string) => `'${name.replaceAll(/['\\]/g, "\\$&")}'`;

const listed = (amounts: Record<string, t.Amount>, format?: t.AmountFormat) =>
  Object.entries(amounts)
    .map(([name, amount]) => `${t.formatAmount(amount, format)} ${name}`)
    .join(", ");

function needs({ unlockConditions }: t.Item): string {
  const spell = (it: t.UnlockCondition) =>
    typeof it === "string" ? it : it.type === "Building" ? `${it.id} >= ${it.amount}` : it.id;
  return `Needs ${(unlockConditions ?? []).map(spell).join(", ")}`;
}

const effect = ({ value, targets, configuration: { type, property } }: t.Effect) =>
  `${type} ${value} on ${property ? `the ${property} of ` : ""}${targets.join(", ")}`;

function outcome({ item, grants, unitPower }: Offer): string {
  const parts = [
    ...("baseValue" in item && unitPower !== undefined
      ? [`${t.formatAmount(unitPower)} ${item.produces ?? "Points"}/s each`]
      : (item as t.Upgrade).effects.map(effect)),
    Object.keys(grants).length > 0 && `Gives ${listed(grants)}`,
    "resets" in item && item.resets?.length && `Resets ${item.resets.join(", ")}`,
  ];
  return parts.filter(Boolean).join(". ");
}

function onSale(offer: Offer) {
  const { item, owned, ok, reason, quantity, costs, waitSeconds } = offer;
  const fields = { amount: t.formatAmount(owned), terms: listed(costs, { rounding: "up" }) || "Free", isOk: ok };
  if (reason === "locked") return { ...fields, action: "Locked", note: needs(item) };
  const wait = ok || waitSeconds === null ? "" : ` in ${t.formatDuration(waitSeconds)}`;
  return { ...fields, action: `Buy ${t.formatAmount(quantity)}${wait}`, note: outcome(offer) };
}

/** Such an upgrade keeps its row, so that no other slides under the finger. */
function offSale(save: Save, upgrade: t.Item, isOwned: boolean) {
  const amount = isOwned ? t.formatAmount(t.evaluate(save, quoted(upgrade.id))) : "0";
  const isLocked = !isOwned || t.getOffer(save, upgrade).reason === "locked";
  return isLocked ? { amount, action: "Locked", note: needs(upgrade) } : { amount, action: "Owned", note: "" };
}

export function viewOf(save: Save, content: t.Content, { quantity, open }: Choices): View {
  const offers = new Map(t.getShop(save, content, { quantity }).map((offer) => [offer.item.id, offer]));
  const owned = new Set(save.boughtUpgrades.map(({ id }) => id));
  const row = (key: string, fields: Omit<Row, "key">, explain: () => Explained[]): Row => ({
    key,
    ...fields,
    explained: open.includes(key) ? explain().filter(({ lines }) => lines.length > 0) : undefined,
  });
  const price = (item: t.Item) => describeSteps("Points for the next one", t.explainPrice(save, item).steps);
  const power = (title: string, target: string) => describeSteps(title, t.explainPower(save, target).steps);

  function currency(name: string): Row {
    const isPoints = name === "Points";
    const cap = t.explainCap(save, name);
    const held = t.formatAmount(isPoints ? save.noPoints : save.resources[name]);
    const amount = cap.steps.length > 0 ? `${held} / ${t.formatAmount(cap.value)}` : held;
    const note = `+${t.formatAmount(t.evaluate(save, `rate(${quoted(name)})`))}/s`;
    const click = isPoints && { action: "Click", terms: `+${t.formatAmount(t.mousePower(save))}`, isOk: true };
    // A resource may have the name of an upgrade.
    return row(`\0${name}`, { name, amount, note, ...click }, () => [
      ...(isPoints ? [power("Per second", "Building"), power("Per click", "Mouse")] : []),
      describeSteps("Cap", cap.steps),
    ]);
  }

  function item(it: t.Item, explain: () => Explained[]): Row {
    const offer = offers.get(it.id);
    return row(it.id, { name: it.id, ...(offer ? onSale(offer) : offSale(save, it, owned.has(it.id))) }, explain);
  }

  return {
    currencies: ["Points", ...(content.resources ?? [])].map(currency),
    buildings: content.buildings.map((it) => item(it, () => [power("Per second", it.id), price(it)])),
    upgrades: upgradesToBuy(content).map((it) => item(it, () => [price(it)])),
  };
}
