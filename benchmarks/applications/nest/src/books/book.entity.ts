export class Book {
  id: number;
  title: string;
  subtitle?: string;
}
