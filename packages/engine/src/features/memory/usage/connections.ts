import type { StateTables } from "@rie/store";
import type { Memory } from "../memory.ts";

export interface PastConnection {
  readonly id: string;
  readonly started: string;
}

/** The latest connections of servers, newest first. */
export function serverConnections({ events }: StateTables): PastConnection[] {
  return events.latest("connection", 5).map(({ connection, time }) => ({
    id: connection,
    started: new Date(time).toISOString(),
  }));
}

/** This connection. A command is a single call, so for it that is the latest server's. */
export function presentConnection({ recorder }: Memory, tables: StateTables): string {
  return (recorder.idle ? serverConnections(tables)[0]?.id : undefined) ?? recorder.connection;
}

/** Brings the record up to date for a report. Returns the notes on what it lacks. */
export function settleCounts({ recorder, state, config }: Memory): string[] {
  // Only a read may replace a damaged file.
  state.read(() => undefined);
  const failure = recorder.flush(1000);
  return [
    ...(failure ? [`The latest calls are not counted yet. ${failure.message}`] : []),
    ...(config().telemetry ? [] : ['Calls are not being counted: "telemetry" is false in rie.config.json.']),
  ];
}
