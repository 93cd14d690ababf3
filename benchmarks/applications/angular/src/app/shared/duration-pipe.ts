import { Pipe, type PipeTransform } from "@angular/core";
import { splitMinutes } from "./time";

@Pipe({ name: "duration" })
export class DurationPipe implements PipeTransform {
  transform(total: number): string {
    const [hours, minutes] = splitMinutes(total);
    return hours > 0 ? `${hours} h ${minutes} min` : `${minutes} min`;
  }
}
