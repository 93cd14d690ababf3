export const notMeasured = "not measured";

export function duration(seconds: number): string {
  return seconds < 1 ? `${threeDigits(seconds * 1000)} ms` : `${threeDigits(seconds)} s`;
}

export function megabytes(bytes: number | undefined): string {
  return bytes === undefined ? notMeasured : `${Math.round(bytes / 1e6).toLocaleString("en-US")} MB`;
}

export function ratio(value: number | undefined, peer: number | undefined): string {
  return value === undefined || peer === undefined ? notMeasured : threeDigits(value / peer);
}

export function threeDigits(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}
