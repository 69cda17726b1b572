export { Twist } from "../../../core/kernels";
