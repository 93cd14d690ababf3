import { isMiss } from "@rie/indexer";
import { missPage } from "../text/lines.ts";
import { layOut } from "../text/page.ts";
import { defaultLimit, type Paging } from "../text/paging.ts";
import { printable } from "../text/printable.ts";
import { plainStyle, type Style } from "../text/style.ts";
import { parseRequest } from "./request.ts";

/** A result as text. It stays under 8,000 characters unless the input asks for more. */
export function renderResult(
  name: string,
  input: unknown,
  result: { readonly notes: readonly string[] },
  style: Partial<Style> = {},
): string {
  const request = parseRequest(name, input);
  const look = { ...plainStyle, ...style };
  const safe = printable(result, request.operation.multiline);
  const page = isMiss(safe) ? missPage(safe, look) : request.operation.render(safe, printable(request.input), look);
  const notes = safe.notes.map((note) => look.faint(`Note: ${note}`));
  const { limit, full } = request.input as Paging & { full?: boolean };
  const asksForMore =
    full === true ||
    limit === 0 ||
    (limit ?? 0) > defaultLimit ||
    request.operation.wantsMore?.(request.input) === true;
  return layOut([...page, ...notes], request.input, asksForMore, look, request.operation.room?.(request.input));
}
