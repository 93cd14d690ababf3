import { Inject, Injectable } from "@nestjs/common";
import { BooksService } from "../books/books.service.js";
import { CLOCK, type Clock } from "../common/clock.js";
import { addDays, isoDay } from "../common/dates.js";

export interface Loan {
  title: string;
  due: string;
}

@Injectable()
export class LoansService {
  constructor(
    private readonly books: BooksService,
    @Inject(CLOCK) private readonly clock: Clock,
  ) {}

  lend(bookId: number): Loan {
    return { title: this.books.findOne(bookId).title, due: isoDay(addDays(this.clock.now(), 14)) };
  }
}
