// Runs one game of one content, away from the page: a skip through an economy that runs away can take minutes.
import { applyClick, applyGameTick, buyBuilding, buyUpgrade, type Content, getShop } from "tickfold";
import { createGame } from "tickfold/runtime";
import { Decimal } from "#design/decimal";
import { type Choices, upgradesToBuy, type View, viewOf } from "./view";

export interface Opening {
  contentJson: string;
  /** A game to go on with. */
  stored: string | undefined;
  choices: Choices;
}

export type Move = { choices: Choices } | { buy: string } | { skip: number } | { click: true };

export type PlayReply = { view: View; stored: string } | { problem: string };

const FRAME_MS = 100;

const reply = (message: PlayReply) => postMessage(message);
const report = (error: unknown) => reply({ problem: error instanceof Error ? error.message : String(error) });

async function open({ contentJson, stored, choices }: Opening): Promise<(move: Move) => void> {
  const content: Content = JSON.parse(contentJson, (_, value) => Object.freeze(value));
  const buyers = [...upgradesToBuy(content).filter(({ resets }) => !resets?.length), ...content.buildings.toReversed()];
  const autobuy = () => (choices.isAutobuying ? buyers : []);
  const game = createGame({
    content,
    // The key names a lock, and each tab has a game of its own.
    key: `playground ${Math.random()}`,
    id: "playground",
    Decimal,
    autobuy,
    offline: { rate: 1 },
    clock: { nextFrame: (frame) => setTimeout(frame, FRAME_MS) },
    storage: { getItem: () => stored, setItem: (_, text) => void (stored = text), removeItem() {}, keys: () => [] },
  });
  await game.start();
  game.subscribe(({ save, problem }) => {
    if (problem) return report(problem.cause ?? problem);
    try {
      reply({ view: viewOf(save, content, choices), stored: game.exportText() });
    } catch (error) {
      report(error);
    }
  });

  function buy(save: typeof game.save, id: string): void {
    const offer = getShop(save, content, { quantity: choices.quantity }).find(({ item }) => item.id === id);
    const building = content.buildings.find((it) => it === offer?.item);
    const upgrade = content.upgrades.find((it) => it === offer?.item);
    if (building) buyBuilding(save, building, offer!.quantity);
    if (upgrade) buyUpgrade(save, upgrade, offer!.quantity);
  }

  return (move) =>
    game.act((save) => {
      if ("choices" in move) choices = move.choices;
      else if ("buy" in move) buy(save, move.buy);
      else if ("skip" in move) applyGameTick(save, { seconds: move.skip, autobuy: autobuy() });
      else applyClick(save);
    });
}

let opened: ReturnType<typeof open>;

onmessage = ({ data }: MessageEvent<Opening | Move>) => {
  const done = "contentJson" in data ? (opened = open(data)) : opened.then((play) => play(data));
  done.catch(report);
};
