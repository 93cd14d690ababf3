export interface Ini {
  /** Values by section and key. A value keeps the line breaks between its lines. */
  readonly sections: ReadonlyMap<string, ReadonlyMap<string, string>>;
  /** The first line that is neither a section, nor a setting in one. */
  readonly faultyLine: number | undefined;
}

/** Python's dialect, which JavaScript's INI libraries lack: a line that is indented further goes on with the value. */
export function readIni(text: string): Ini {
  const sections = new Map<string, Map<string, string>>();
  let section: Map<string, string> | undefined;
  let last: { key: string; indent: number } | undefined;
  let faultyLine: number | undefined;
  for (const [at, written] of text.split(/\r\n?|\n/).entries()) {
    const line = written.trim();
    if (/^(?:$|[#;])/.test(line)) continue;
    const indent = written.search(/\S/);
    const name = /^\[(.+?)\]/.exec(line)?.[1];
    const [, key, value = ""] = /^([^=:[]+)[=:](.*)/.exec(line) ?? [];
    if (section && last && indent > last.indent) section.set(last.key, `${section.get(last.key)}\n${line}`);
    else if (name !== undefined) {
      section = new Map();
      sections.set(name, section);
      last = undefined;
    } else if (section && key !== undefined) {
      last = { key: key.trim(), indent };
      section.set(last.key, value.trim());
    } else faultyLine ??= at + 1;
  }
  return { sections, faultyLine };
}
