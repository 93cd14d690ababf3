import type { Product } from "../catalog/index.ts";
import { formatPrice } from "../lib/money.ts";
import styles from "./ProductCard.module.css";

interface Props {
  product: Product;
  onAdd: (product: Product) => void;
}

export function ProductCard({ product, onAdd }: Props) {
  return (
    <article className={styles.card}>
      <p>{formatPrice(product.cents)}</p>
      <button type="button" onClick={() => onAdd(product)}>
        Add {product.title}
      </button>
    </article>
  );
}
