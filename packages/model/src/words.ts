/** "1 file", "1,200 files". */
export function count(number: number, noun: string, plural = `${noun}s`): string {
  return `${String(number).replace(/\B(?=(?:\d{3})+$)/g, ",")} ${number === 1 ? noun : plural}`;
}

/** The first few items, and that there are more. */
export function some(items: readonly string[], most = 3): string {
  return items.slice(0, most).join(", ") + (items.length > most ? ", …" : "");
}

/** "a, b or c". */
export function series(items: readonly string[], conjunction: "and" | "or"): string {
  return items.length < 2 ? items.join() : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** Where a name first stands in a text as a whole word. */
export function wordAt(text: string, name: string): number | undefined {
  for (let at = text.indexOf(name); at !== -1 && name !== ""; at = text.indexOf(name, at + 1)) {
    if (!/[\w$]/.test((text[at - 1] ?? "") + (text[at + name.length] ?? ""))) return at;
  }
  return undefined;
}

/** The first few different places, and how many more there are. */
export function listed(places: readonly string[], most = 5): string {
  const all = [...new Set(places)];
  return all.slice(0, most).join(", ") + (all.length > most ? ` and ${all.length - most} more` : "");
}
