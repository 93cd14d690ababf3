import { isRefusal } from "@rie/model";
import { defineEdit, name } from "./define-edit.ts";

export const deleteFile = defineEdit({
  op: "delete_file",
  input: { file: name },
  deletes: true,
  async plan({ file: path }, { copy }) {
    const file = copy.linkAt(path) ?? copy.existing(path);
    return isRefusal(file) ? file : { changes: [{ kind: "delete", file }], warnings: copy.linkWarnings(file) };
  },
});
