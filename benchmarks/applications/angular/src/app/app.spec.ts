import { TestBed } from "@angular/core/testing";
import { provideRouter } from "@angular/router";
import { RouterTestingHarness } from "@angular/router/testing";
import { routes } from "./app.routes";
import { TaskStore } from "./tasks/task-store";

it("reports the open time", async () => {
  TestBed.configureTestingModule({ providers: [provideRouter(routes)] });
  TestBed.inject(TaskStore).add("Paint", 90);
  const harness = await RouterTestingHarness.create("/report");
  expect(harness.routeNativeElement?.textContent).toContain("1 h 30 min");
});
