import type { Cart } from "../cart/cart.ts";
import { formatPrice } from "../lib/money.ts";

export default function Checkout({ cart }: { cart: Cart }) {
  return <p>Total: {formatPrice(cart.total())}</p>;
}
