import { Controller, Param, ParseIntPipe, Post, UseGuards } from "@nestjs/common";
import { MemberGuard } from "../common/member.guard.js";
import { type Loan, LoansService } from "./loans.service.js";

@Controller("loans")
@UseGuards(MemberGuard)
export class LoansController {
  constructor(private readonly loans: LoansService) {}

  @Post(":bookId")
  borrow(@Param("bookId", ParseIntPipe) bookId: number): Loan {
    return this.loans.lend(bookId);
  }
}
