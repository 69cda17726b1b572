// The same rules, for the kernels as the 3D build puts them together.
import planar, { optionsFor } from "./.dependency-cruiser.js";

export default { ...planar, options: optionsFor("3d", "2d") };
