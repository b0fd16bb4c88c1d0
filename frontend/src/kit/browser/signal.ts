import { useSyncExternalStore } from "react";

/** A list of listeners. */
export class Signal<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>();

  /** Returns the way to stop. */
  readonly listen = (listener: (value: Value) => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  emit(value: Value): void {
    for (const listener of [...this.listeners]) listener(value);
  }
}

/** A value that tells of its changes. A component follows it with `useStore`. */
export class Store<Value> {
  private readonly changed = new Signal();
  readonly subscribe = this.changed.listen;

  constructor(private value: Value) {}

  readonly get = (): Value => this.value;

  set(value: Value): void {
    this.value = value;
    this.changed.emit();
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get);
}
