import { onScopeDispose } from "vue";

/**
 * At most one worker at a time. The engine is synchronous, and some content keeps it busy for minutes, so ending the
 * worker is the only way to stop it.
 */
export function useWorker<Request, Reply>(
  create: () => Worker,
  onReply: (reply: Reply) => void,
  onError: (message: string) => void,
) {
  let worker: Worker | undefined;
  const send = (request: Request) => worker?.postMessage(request);

  function stop(): void {
    worker?.terminate();
    worker = undefined;
  }

  function start(request: Request): void {
    stop();
    const started = (worker = create());
    started.onmessage = ({ data }) => worker === started && onReply(data);
    started.onerror = ({ message }) => worker === started && onError(message ?? "The worker couldn't be loaded.");
    send(request);
  }

  onScopeDispose(stop);
  return { start, send, stop };
}
