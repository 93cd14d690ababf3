export interface Product {
  id: string;
  title: string;
  cents: number;
  discount?: number;
}
