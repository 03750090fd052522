import apiary from "./apiary.json?raw";
import colony from "./colony.json?raw";
import ladder from "./ladder.json?raw";
import own from "./own.json?raw";

export interface Example {
  /** In the keys of storage, and the name of a download. */
  id: string;
  name: string;
  text: string;
  goal: string;
  clicksPerSecond: number;
}

export const examples: Example[] = [
  {
    id: "apiary",
    name: "Apiary: a clicker with prestige",
    text: apiary,
    goal: "earned(Points) >= 1e8",
    clicksPerSecond: 3,
  },
  { id: "ladder", name: "Cosmos: a ladder past 1e308", text: ladder, goal: "Points >= 1e400", clicksPerSecond: 0 },
  { id: "colony", name: "Colony: currencies and caps", text: colony, goal: "Dome >= 1", clicksPerSecond: 0 },
  { id: "content", name: "Your own game", text: own, goal: "Points >= 1000", clicksPerSecond: 0 },
];
