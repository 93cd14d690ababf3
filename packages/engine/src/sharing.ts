// What a command needs to have a running server answer it, without loading the engine.
export { addressOf } from "./sharing/address.ts";
export { askHost } from "./sharing/guest.ts";
export type { CommandLine } from "./sharing/messages.ts";
