import { Component, input, output } from "@angular/core";
import { DurationPipe } from "../shared/duration-pipe";
import type { Task } from "./task";

@Component({
  selector: "app-task-row",
  imports: [DurationPipe],
  template: `<button [disabled]="task().done" (click)="finished.emit()">
    {{ task().title }}, {{ task().minutes | duration }}
  </button>`,
})
export class TaskRow {
  readonly task = input.required<Task>();
  readonly finished = output();
}
