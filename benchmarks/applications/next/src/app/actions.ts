"use server";

import { addLike } from "@/lib/likes";

export async function like(slug: string): Promise<number> {
  return addLike(slug);
}
