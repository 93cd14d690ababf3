/** How a surface shows emphasis, and how it words a request for more. */
export interface Style {
  strong(text: string): string;
  faint(text: string): string;
  warning(text: string): string;
  /** An input and its value, as this surface takes it: `--offset 50`. */
  option(name: string, value: string | number | boolean): string;
  /** An operation, as this surface calls it: `rie cycle <file>`. */
  operation(name: string): string;
}

export const plainStyle: Style = {
  strong: (text) => text,
  faint: (text) => text,
  warning: (text) => text,
  option: (name, value) => `${name}: ${JSON.stringify(value)}`,
  operation: (name) => name,
};
