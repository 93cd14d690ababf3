import { Component, inject } from "@angular/core";
import { TaskRow } from "./task-row";
import { TaskStore } from "./task-store";

@Component({ selector: "app-task-list", imports: [TaskRow], templateUrl: "./task-list.html" })
export class TaskList {
  protected readonly store = inject(TaskStore);

  protected heading(): string {
    return `${this.store.tasks().length} tasks`;
  }
}
