import { type PassedProp, passedProps } from "./props.ts";
import { type Change, insertion, isVue, type Kind } from "./source.ts";

export const breakingProps: Record<string, Kind> = {
  "wrong prop type": eachPassed(({ user, start, end, prop: { name } }) => {
    return { source: user, start, end, text: isVue(user) ? `:${name}="[[0]]"` : `${name}={[[0]]}` };
  }),
  "missing required prop": eachPassed((passed) => (passed.prop.isRequired ? omitted(passed) : [])),
  "renamed prop": eachPassed(({ component, prop }) => insertion(component, prop.nameEnd, "Seeded")),
  "new required prop": eachPassed(({ component, prop: { start, keyword } }) =>
    insertion(component, start, `${keyword}seeded: number; `),
  ),
};

export const harmlessProps: Record<string, Kind> = {
  "omitted optional prop": eachPassed((passed) => (passed.prop.isRequired ? [] : omitted(passed))),
  "new optional prop": eachPassed(({ component, prop: { start, keyword } }) =>
    insertion(component, start, keyword ? `${keyword}seeded = 0; ` : "seeded?: number; "),
  ),
};

function eachPassed(change: (passed: PassedProp) => Change | Change[]): Kind {
  return (sources) => passedProps(sources).flatMap(change);
}

function omitted({ user, start, end }: PassedProp): Change {
  return { source: user, start, end, text: "" };
}
