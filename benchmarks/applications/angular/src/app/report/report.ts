import { Component, inject } from "@angular/core";
import { DurationPipe } from "../shared/duration-pipe";
import { TaskStore } from "../tasks/task-store";

@Component({
  selector: "app-report",
  imports: [DurationPipe],
  template: "<p>{{ store.openMinutes() | duration }} to go</p>",
})
export class Report {
  protected readonly store = inject(TaskStore);
}
