// Django gives each model a manager, through which an application gets nearly all of its objects.
import { type External, externalInstance, instancesOf, unknown, type Value, type Values } from "../../resolve/value.ts";

const inheritedManager =
  /^django\.(?:db\.models|contrib\.\w+\.(?:models|base_user))\.[\w.]+\.(?:objects|_default_manager)$/;
const narrowing =
  /^(?:all|filter|exclude|order_by|reverse|distinct|none|only|defer|annotate|alias|using|iterator|get_queryset|select_related|prefetch_related|select_for_update)$/;

/** What `Model.objects` is, where neither the model nor a base of the repository declares it. */
export function managerOf(model: Value, found: Values): Values | undefined {
  const isInherited = found.every((one) => one.kind === "external" && inheritedManager.test(one.name));
  return isInherited && model.kind === "declared"
    ? externalInstance("django.db.models.Manager", instancesOf([model]))
    : undefined;
}

/** With a second argument, its rows are no models. */
export function isQuerySet({ name, instance, args }: External): boolean {
  return instance === true && args.length === 1 && /^django\.db\.models\.(?:\w+\.)?(?:Manager|QuerySet)$/.test(name);
}

export function queryResult({ args: [row = unknown] }: External, method: string): Values {
  if (narrowing.test(method)) return externalInstance("django.db.models.QuerySet", row);
  const [, async, one, pair] =
    /^(a?)(?:(get|create|first|last|earliest|latest)|((?:get|update)_or_create))$/.exec(method) ?? [];
  if (!one && !pair) return unknown;
  const result = one ? row : externalInstance("tuple", row, externalInstance("bool"));
  return async ? externalInstance("awaitable", result) : result;
}

/** What `get_object_or_404` gives for a model, a manager or a query. */
export function objectOf(source: Value): Values {
  if (source.kind === "declared") return instancesOf([source]);
  return (source.kind === "external" && isQuerySet(source) && source.args[0]) || unknown;
}

/** Its own, and the kinds that fields add. Relations and annotations can have any name, but those are not called. */
const modelMethod =
  /^(?:_|[A-Z]|a?(?:save|delete|refresh_from_db)|(?:get|set|clean|validate)_)|_set$|^(?:clean|full_clean|check|from_db|add_to_class|serializable_value|prepare_database_save|(?:date|unique)_error_message)$/;

/** Whether a base is Django's `Model`, and gives its subclasses no such method. */
export function lacksMethod(base: External, name: string): boolean {
  return /^django\.db\.models\.(?:base\.)?Model$/.test(base.name) && !modelMethod.test(name);
}
