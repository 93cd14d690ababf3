import { NotFoundException } from "@nestjs/common";
import { BooksService } from "./books.service.js";

describe("BooksService", () => {
  it("finds only what was created", () => {
    const service = new BooksService();
    expect(service.findOne(service.create("Atlas").id).title).toBe("Atlas");
    expect(() => service.findOne(9)).toThrow(NotFoundException);
  });
});
