export { completeFreeFlight, dragRateOf } from "../motion/newton-euler";
