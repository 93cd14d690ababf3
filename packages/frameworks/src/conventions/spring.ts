import { definePlugin } from "../plugin.ts";

export const spring = definePlugin({
  name: "Spring",
  registers:
    /^(?:(?:Get|Post|Put|Patch|Delete|Request|Message)Mapping|Bean|Scheduled|ExceptionHandler|(?:Event|Kafka|Rabbit|Jms)Listener)$/,
  scansClasses: true,
});
