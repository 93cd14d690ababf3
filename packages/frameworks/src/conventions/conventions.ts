import type { Plugin } from "../plugin.ts";
import { astro } from "./astro.ts";
import { expo, expoRouter } from "./expo.ts";
import { gatsby } from "./gatsby.ts";
import { next } from "./next.ts";
import { nitro, nuxt } from "./nuxt.ts";
import { reactRouter } from "./react-router.ts";
import { solidStart } from "./solid-start.ts";
import { svelteKit } from "./sveltekit.ts";
import { tanStackRouter } from "./tanstack.ts";
import { tools } from "./tools.ts";

/** The plugins whose places the layout needs. Every start loads them, so they import nothing heavy. */
export const conventions: readonly Plugin[] = [
  next,
  nuxt,
  nitro,
  svelteKit,
  astro,
  reactRouter,
  expoRouter,
  expo,
  tanStackRouter,
  solidStart,
  gatsby,
  ...tools,
];
