import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Game } from "./Game.jsx";
import { WithReducer } from "./WithReducer.jsx";
import { WithZustand } from "./WithZustand.jsx";

createRoot(document.querySelector("#app")).render(
  <StrictMode>
    <Game />
    <WithReducer />
    <WithZustand />
  </StrictMode>,
);
