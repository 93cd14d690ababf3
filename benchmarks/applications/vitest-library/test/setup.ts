import { registerLocale } from "../src/index.js";
import en from "../src/locales/en.js";
import { toLast } from "../src/testing.js";

declare module "vitest" {
  interface Assertion {
    toLast(total: number): void;
  }
}

registerLocale(en);
expect.extend({ toLast });
