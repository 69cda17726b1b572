import "./navigator.js";
import { Vector3 } from "three";
import { Orbit, spaceViewpoint } from "../../src/stage/3d/camera.js";
import { SandboxPage } from "./sandbox-page.js";

/** The sandbox with a 3D scene. Points are in world coordinates, as a new scene frames them. */
export class SpacePage extends SandboxPage {
  private box?: { x: number; y: number; width: number; height: number };

  override async toScreen(point: number[]): Promise<[number, number]> {
    const box = (this.box ??= (await this.page.locator(".surface").first().boundingBox())!);
    const orbit = new Orbit();
    orbit.fit(spaceViewpoint.emptyView, box);
    const { x, y } = new Vector3(...point).project(orbit.camera);
    return [box.x + ((1 + x) * box.width) / 2, box.y + ((1 - y) * box.height) / 2];
  }

  async hover(point: number[]) {
    await this.page.mouse.move(...(await this.toScreen(point)));
  }

  hint() {
    return this.page.locator(".hint > span").textContent();
  }
}
