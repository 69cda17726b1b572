export {
  GALLERY_CATEGORIES,
  resolveParameters,
  type GalleryCategory,
  type GalleryParameter,
  type GalleryParameters,
} from "../entry.js";
export { buildGalleryScene, gallery, getGalleryEntry } from "./catalogue.js";
export type { GalleryEntry } from "./entry.js";
