import { lazy, Suspense } from "react";
import logo from "./assets/react.svg";
import { useCart } from "./cart/use-cart.ts";
import { allProducts } from "./catalog/index.ts";
import { ProductCard } from "./components/ProductCard.tsx";
import { shopName } from "./config.ts";

const Checkout = lazy(() => import("./components/Checkout.tsx"));

export default function App() {
  const { cart, add } = useCart();
  return (
    <main>
      <img src={logo} alt={shopName()} />
      {allProducts().map((product) => (
        <ProductCard key={product.id} product={product} onAdd={add} />
      ))}
      <Suspense>{cart.count() > 0 && <Checkout cart={cart} />}</Suspense>
    </main>
  );
}
