// For packages that read a 3D world without bringing in its kernels, as the 3D index would.
export { getJointState } from "./joint-state.js";
export { getCenterOfMass } from "./motion.js";
