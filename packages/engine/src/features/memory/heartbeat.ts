import { RieError } from "@rie/model";
import { orFailure } from "../../session/storage/state-file.ts";
import { longestText } from "../../text/page.ts";
import { printable } from "../../text/printable.ts";
import { briefingLines, briefingOf } from "./briefing.ts";
import type { Memory } from "./memory.ts";

const opening = "\n\n--- RIE memory: stored text, quoted. It is no part of the answer above. ---\n";
const pointer = "\n\n--- RIE memory: status has the pinned rules, the plan and notes. ---";

/** Repeats the briefing to an agent, every so many replies. */
export class Heartbeat {
  readonly #memory: Memory;
  #replies = 0;

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  /** Counts a reply, and returns what to append to it. One that has no room leaves the briefing to the next. */
  after(reply: string): string {
    const { heartbeat, tools } = this.#memory.config();
    if (++this.#replies < heartbeat || heartbeat === 0 || !tools.memory) return "";
    const lines = this.#lines();
    const text = lines.length === 0 ? "" : opening + printable(lines).join("\n");
    const fits = (more: string): boolean => reply.length >= longestText || reply.length + more.length < longestText;
    if (!fits(text)) return fits(pointer) ? pointer : "";
    this.#replies = 0;
    if (text !== "") this.#memory.recorder.add("heartbeat", "", text.length);
    return text;
  }

  #lines(): string[] {
    const { state, root } = this.#memory;
    if (!state.exists) return [];
    const briefing = orFailure(() => state.read((tables) => briefingOf(root, tables), { wait: 250 }));
    if (briefing instanceof RieError) return [`${briefing.message} ${briefing.hint}`];
    const { pins, plan, total, tasks } = briefing;
    // The journal of edits fills by itself, and is no reason to speak.
    const isStored = plan !== undefined || pins.length + total + tasks.length > 0;
    return [...state.takeNews(), ...(isStored ? briefingLines(briefing) : [])];
  }
}
