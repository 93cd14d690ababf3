import { defineCollection } from "astro:content";
import { glob } from "astro/loaders";
import { z } from "astro/zod";

const trails = defineCollection({
  loader: glob({ pattern: "*.md", base: "./src/trails" }),
  schema: z.object({ title: z.string(), metres: z.number(), climb: z.number() }),
});

export const collections = { trails };
