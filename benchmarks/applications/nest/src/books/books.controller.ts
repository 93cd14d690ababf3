import { Body, Controller, Get, Param, ParseIntPipe, Post } from "@nestjs/common";
import { Book } from "./book.entity.js";
import { BooksService } from "./books.service.js";

@Controller("books")
export class BooksController {
  constructor(private readonly books: BooksService) {}

  @Get(":id")
  show(@Param("id", ParseIntPipe) id: number): Book {
    return this.books.findOne(id);
  }

  @Post()
  add(@Body("title") title: string): Book {
    return this.books.create(title);
  }
}
