import { effectScope, type EffectScope, ReactiveEffect, shallowRef, toRaw, triggerRef } from "vue";
import * as wasm from "../generated/bindings.js";
import type { Fields } from "../read/reader.js";

/** An effect that reacts while Vue is still marking what is stale, and so before any watcher can read a power. */
class EarlyEffect extends ReactiveEffect {
  constructor(
    read: () => unknown,
    readonly notify: () => void,
  ) {
    super(read);
    // `notify` is not public API. If Vue stops calling it, this still runs, only after some watchers.
    this.scheduler = notify;
  }
}

/**
 * Lets computeds depend on "the clock hasn't reached this expiry" and not on the clock, which changes every frame.
 * Otherwise each tick would send Vue through every computed that shows a power.
 */
export class Alarm {
  private readonly bell = shallowRef();
  private time = Infinity;
  private isRetired = false;
  private scope: EffectScope | undefined;

  constructor(private readonly save: Fields) {}

  /** If true, the running computed wakes when that may have changed. If false, it must read the clock itself. */
  isBefore(expiry: number): boolean {
    const field = Object.getOwnPropertyDescriptor(toRaw(this.save), "tick");
    const isPlainField = field ? field.writable : !("tick" in toRaw(this.save));
    if (this.isRetired || !isPlainField || !(this.now() < expiry)) return false;
    this.scope ??= this.watch();
    this.time = Math.min(this.time, expiry);
    void this.bell.value;
    return true;
  }

  /** Rings a last time when the clock next moves, and then lets go of the save. */
  retire(): void {
    this.isRetired = true;
  }

  /** NaN unless the save holds a valid clock. */
  private now(): number {
    const tick = toRaw(this.save).tick ?? 0;
    try {
      return typeof tick === "number" ? wasm.checkClock(tick) : NaN;
    } catch {
      return NaN;
    }
  }

  private watch(): EffectScope {
    const ringIfDue = () => {
      if (this.isRetired) this.scope?.stop();
      else if (this.now() < this.time) return;
      this.time = Infinity;
      triggerRef(this.bell);
    };
    // Detached, so that it lives as long as the save, and not as long as the component that happened to read first.
    const scope = effectScope(true);
    scope.run(() => new EarlyEffect(() => this.save.tick, ringIfDue).run());
    return scope;
  }
}
