import type { StateTables } from "@rie/store";

/**
 * What an operation returns in order to write to state.db. An operation may run twice, so it never writes itself: its
 * last run's change is applied, in one transaction that is on disk before the answer goes out.
 */
export class StateChange<Result> {
  readonly apply: (tables: StateTables) => Result;

  constructor(apply: (tables: StateTables) => Result) {
    this.apply = apply;
  }
}
