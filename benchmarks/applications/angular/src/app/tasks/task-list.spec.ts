import { TestBed } from "@angular/core/testing";
import { TaskList } from "./task-list";
import { TaskStore } from "./task-store";

it("finishes a task on a click", async () => {
  TestBed.inject(TaskStore).add("Sand", 10);
  const fixture = TestBed.createComponent(TaskList);
  await fixture.whenStable();
  const button: HTMLButtonElement = fixture.nativeElement.querySelector("button");
  button.click();
  await fixture.whenStable();
  expect([button.textContent?.trim(), button.disabled]).toEqual(["Sand, 15 min", true]);
});
