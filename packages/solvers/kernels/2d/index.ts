export { TermGeometry } from "../rows/geometry";
