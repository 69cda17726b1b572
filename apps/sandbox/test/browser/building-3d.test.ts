import "../support/navigator.js";
import { expect, it } from "vitest";
import { expectNear } from "../../../../test/support/near.js";
import { describeSandbox, poll } from "../support/served-sandbox.js";
import { SpacePage } from "../support/space-page.js";
import { after } from "../support/space.js";

describeSandbox("building in 3D", ({ open }) => {
  async function openNew() {
    const app = new SpacePage((await open("#new=3d")).page);
    await app.button("Sphere").waitFor();
    await app.page.locator(".surface canvas").first().waitFor();
    return app;
  }

  it("builds a tower and a pendulum that knocks it down, shares that by link, and compares the solvers on it", async () => {
    const app = await openNew();
    await app.button("Box").click();
    // Anywhere on the top, or on the rim beneath it.
    await app.click([2.05, 0, 0.05], [2.3, 1, 0.2], [1.7, 2, -0.2], [2.1, 2.92, 0.5]);
    await app.button("Sphere").click();
    await app.click([-0.05, 0, 0.1]);
    await app.choose("Material", "steel");
    await app.button("Hinge").click();
    await app.click([0, 0.5, 0]);
    await poll(() => app.hint()).toMatch("a point in the air");
    await app.click([0.05, 4.55, 0]);
    await poll(() => app.button("Axis z").getAttribute("aria-pressed")).toBe("true");
    await app.drag([0, 0.5, 0], [-2, 1, 0], [-4, 4.4, 0]);

    const built = await app.save();
    expect(built.bodies.slice(1).map(({ position }) => position)).toEqual([
      ...[0.5, 1.5, 2.5, 3.5].map((y) => [2, y, 0]),
      [-4, 4.5, 0],
    ]);
    expect(built.joints).toEqual([{ type: "revolute", bodyB: 5, anchor: [0, 4.5, 0], axis: [0, 0, 1] }]);
    const topAfter = (steps, scene) =>
      Math.max(
        ...after(steps, scene)
          .bodies.slice(1, 5)
          .map(({ position }) => position[1]),
      );
    expectNear(topAfter(180, { ...built, joints: [] }), 3.5, 0.01);
    expect(topAfter(180, built)).toBeLessThan(2);

    await app.menu("File", "Copy link");
    await poll(() => app.page.evaluate(() => navigator.clipboard.readText())).toMatch("#scene=");
    const link = await app.page.evaluate(() => navigator.clipboard.readText());
    await app.page.context().close();
    const friend = await open(new URL(link).hash);
    expect(await friend.save()).toEqual(built);
    await friend.button("Compare").click();
    await friend.button("Production").click();
    await friend.press(";");
    await friend.type("Time to run for", "3");
    await friend.runUntil(3);
    const [left, right] = await friend.measurements();
    expect([left.at(-1).solver, right.at(-1).solver]).toEqual(["primal", "dual"]);
    await friend.menu("More ways to run", "Edit from pane 1 (primal)");
    expect(topAfter(0, await friend.save())).toBeLessThan(2);
  });

  it("moves, turns and scales with the gizmo, and edits by the same keys and inspector as in 2D", async () => {
    const app = await openNew();
    const bodyNow = async (index = 1) => (await app.save()).bodies[index];
    await app.press("b");
    await app.click([0, 0, 0]);
    await app.press("r");
    await app.drag([1.3, 0.5, 0], [2, 0.5, 0], [2.6, 0.5, 0]);
    await app.press("w");
    await app.drag([0, 1.8, 0], [0, 2.5, 0], [0, 3.8, 0]);
    await app.press("e");
    // A quarter of the way round the level ring.
    await app.drag([1.2, 2.5, 1.2], [0, 2.5, 1.7], [-1.2, 2.5, 1.25]);
    expect(await bodyNow()).toMatchObject({ position: [0, 2.5, 0], shapes: [{ width: 2, height: 1, depth: 1 }] });
    expect(await app.field("Rotation y").inputValue()).toBe("-90");

    await app.type("Rotation y", "0");
    await app.type("Rotation z", "90");
    await app.press("d");
    expect((await bodyNow()).position).toEqual([0, 1, 0]);
    await app.type("Depth", "-1");
    expect(await app.takeAlert()).toMatch("Depth of “box 1”: expected a number above 0");

    await app.pick("box 1");
    await app.hover([-3, 0, 3]);
    await app.page.evaluate(() => (document.activeElement as HTMLElement).blur());
    await app.press("Control+c", "Control+v", "ArrowRight", "PageUp");
    // Pasted onto the ground under the mouse, and then a square of the grid to the right and one up.
    expect((await bodyNow(2)).position).toEqual([-2.75, 1.25, 3]);
    await app.pick("box 1", ["Shift"]);
    await app.button("More actions").click();
    expect(await app.page.getByRole("menuitem").allTextContents()).not.toContainEqual(
      expect.stringMatching(/Mirror|Union|Subtract/),
    );
    await app.page.getByRole("menuitem", { name: "Merge into one body" }).click();
    expect((await bodyNow()).shapes).toHaveLength(2);

    await app.button("Wheel").click();
    await app.click([0, 0.5, 0.5]);
    await app.page.getByRole("switch", { name: "Steering" }).click();
    await app.type("Target", "30");
    await app.page.getByRole("switch", { name: "Servo" }).click({ clickCount: 2 });
    expect((await app.save()).joints[0].steering).toEqual({ servo: { target: expect.closeTo(Math.PI / 6, 9) } });

    // The clipboard still holds the box, and a new 2D scene is one step of undo away.
    await app.press("n");
    await app.button("Knife").waitFor();
    await app.press("Control+v");
    expect(await app.takeAlert()).toMatch("the clipboard holds 3D bodies, and this scene is 2D");
    await app.press("k", "Control+z");
    await poll(() => app.button("Select").getAttribute("aria-pressed")).toBe("true");
    expect((await app.save()).bodies).toHaveLength(3);
  });
});
