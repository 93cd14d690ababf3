import { Injectable, NotFoundException, OnModuleInit } from "@nestjs/common";
import { Book } from "./book.entity.js";

@Injectable()
export class BooksService implements OnModuleInit {
  private readonly books: Book[] = [];

  onModuleInit(): void {
    this.create("Field Guide");
  }

  create(title: string): Book {
    const book = { id: this.books.length + 1, title };
    this.books.push(book);
    return book;
  }

  findOne(id: number): Book {
    const book = this.books.find((candidate) => candidate.id === id);
    if (!book) throw new NotFoundException();
    return book;
  }
}
