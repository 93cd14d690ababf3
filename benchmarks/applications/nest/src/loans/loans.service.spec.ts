import { Test } from "@nestjs/testing";
import { BooksService } from "../books/books.service.js";
import { CLOCK } from "../common/clock.js";
import { LoansService } from "./loans.service.js";

describe("LoansService", () => {
  it("lends for two weeks", async () => {
    const module = await Test.createTestingModule({
      providers: [
        LoansService,
        { provide: BooksService, useValue: { findOne: vi.fn(() => ({ id: 1, title: "Atlas" })) } },
        { provide: CLOCK, useValue: { now: () => new Date("2024-03-01") } },
      ],
    }).compile();
    expect(module.get(LoansService).lend(1)).toEqual({ title: "Atlas", due: "2024-03-15" });
  });
});
