import { applyGameTick } from "tickfold";

addEventListener("message", ({ data }) => postMessage(applyGameTick(data, { ticks: 120 }).points));
