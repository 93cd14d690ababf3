export function shopName(): string {
  return import.meta.env.VITE_SHOP_NAME ?? "Corner shop";
}

export const isDebug = () => import.meta.env.DEV;
