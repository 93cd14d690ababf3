export { pickingRoute } from "./picking.js";
export { type Receipt, Warehouse } from "./warehouse.js";
