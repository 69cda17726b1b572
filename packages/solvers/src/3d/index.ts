export * from "../shared.js";
