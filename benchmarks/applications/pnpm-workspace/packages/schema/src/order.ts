import { z } from "zod";
import { normalSku } from "./sku.js";

export const orderSchema = z.object({ sku: z.string().transform(normalSku), quantity: z.number().int().positive() });

export type Order = z.infer<typeof orderSchema>;

export function parseOrder(input: unknown): Order | undefined {
  return orderSchema.safeParse(input).data;
}
