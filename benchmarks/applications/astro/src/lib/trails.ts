import { getCollection } from "astro:content";

export async function shortestFirst() {
  return (await getCollection("trails")).sort((a, b) => a.data.metres - b.data.metres);
}
