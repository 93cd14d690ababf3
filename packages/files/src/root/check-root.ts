import fs from "node:fs";
import { RieError } from "@rie/model";

/** Asked at every call, since a server can outlive its root. */
export function checkRoot(root: string): void {
  if (typeof root !== "string" || !fs.existsSync(root))
    throw new RieError(
      "bad_root",
      `The root ${root} does not exist.`,
      "Start RIE in the folder that holds the repository now, or name that folder.",
    );
  if (!fs.statSync(root).isDirectory())
    throw new RieError("bad_root", `The root ${root} is not a folder.`, "Name the folder that holds the repository.");
}
