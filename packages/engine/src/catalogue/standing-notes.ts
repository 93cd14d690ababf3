import { type Index, isMiss } from "@rie/indexer";
import { StateChange } from "../features/memory/state-change.ts";
import type { Standing } from "../features/memory/told-notes.ts";
import type { Session } from "../session/session.ts";
import type { Request } from "./request.ts";

/** A session that notes what its operation reads, and so can tell which of the answer's notes stand. */
export function watch(session: Session): { session: Session; standing(request: Request, outcome: object): Standing } {
  const earlier = new Set(session.notes);
  const added = (): string[] => [...session.notes].filter((note) => !earlier.has(note));
  // For its warnings, which every answer carries.
  session.config();
  const ofSettings = added();
  let index: Index | undefined;
  let isWhole = false;
  return {
    session: {
      ...session,
      async index(stage) {
        isWhole ||= stage !== "none";
        index = await session.index(stage);
        return index;
      },
    },
    standing({ operation, input }, outcome) {
      if (!index) return { notes: ofSettings, bearing: [] };
      const notes = [...ofSettings, ...(isWhole ? index.notes : index.setupNotes), ...(operation.standingNotes ?? [])];
      if (outcome instanceof StateChange) return { notes, bearing: [] };
      if (isMiss(outcome)) {
        if (outcome.candidates) return { notes, bearing: [] };
        const name = /[\w$]*$/.exec(outcome.target)?.[0];
        return { notes: [...notes, ...index.notesWhere(() => true)], bearing: index.notesOn({ name }) };
      }
      const basis = operation.restsOn?.(outcome, input);
      // Without the whole index, the operation has added only the notes that may bear on it.
      if (!isWhole) return basis?.usesOf ? { notes: added(), bearing: index.notesOn(basis) } : { notes, bearing: [] };
      return { notes, bearing: basis ? index.notesOn(basis) : [...new Set(notes)] };
    },
  };
}
