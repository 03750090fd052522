// A forecast plays a whole game, which would make the page stutter.
import { forecast } from "./forecast";

addEventListener("message", ({ data }: MessageEvent<Parameters<typeof forecast>>) => postMessage(forecast(...data)));
