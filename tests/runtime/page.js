// What the tests' page can use.
import Decimal from "break_infinity.js";
import { createPinia, defineStore } from "pinia";
import * as t from "tickfold";
import { createGame } from "tickfold/runtime";
import { createGame as createVueGame } from "tickfold/runtime/vue";
import * as tuned from "tickfold/vue";
import * as vue from "vue";

const farm = { id: "Farm", baseValue: 10, basePrice: 100 };
const mine = { id: "Mine", baseValue: 1, basePrice: 100, produces: "ore" };
const medal = { id: "Medal", price: 0, effects: [], unlockConditions: ["Points >= 100"] };
/** Ten points a second. */
const content = { buildings: [farm, mine], upgrades: [medal], resources: ["ore"], start: { Farm: 1 } };

/** A server as `storage`. It answers in a later task, as the test's `onServer` says, and never to a page that has closed. */
const server = {
  getItem: (key) => window.onServer("get", key),
  setItem: (key, text) => window.onServer("set", key, text),
  removeItem: (key) => window.onServer("delete", key),
  keys: () => window.onServer("keys"),
};

Object.assign(window, { t, tuned, vue, createPinia, defineStore, Decimal, createGame, createVueGame });
Object.assign(window, { farm, mine, medal, content, server });

window.play = ({ onServer, ...options } = {}) => {
  window.game = createGame({ content, key: "farm", storage: onServer ? server : undefined, ...options });
  return window.game.start();
};
