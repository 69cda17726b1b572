/** @jsxImportSource react */
// All the glue that React Three Fiber needs: a world, and a body for a group of meshes.
import { useFrame, useThree, type ThreeElements } from "@react-three/fiber";
import { createContext, useContext, useEffect, useRef, useState, type ReactNode } from "react";
import {
  advance,
  applyImpulse,
  createBody,
  createPhysics,
  destroyBody,
  type BodyType,
  type Physics,
} from "saddle-physics/3d";
import { bodyFromObject, createView, type FitType, type View } from "saddle-physics/three";
import type { Group } from "three";

/** m/s, away from the camera and upwards. */
const KICK = { away: 4, up: 5 };

const WorldContext = createContext<{ physics: Physics; view: View } | undefined>(undefined);

export function World({ children }: { children: ReactNode }): ReactNode {
  const scene = useThree((state) => state.scene);
  const [world, setWorld] = useState<{ physics: Physics; view: View }>();
  useEffect(() => {
    const physics = createPhysics();
    const view = createView(physics, scene);
    setWorld({ physics, view });
    return () => view.destroy();
  }, [scene]);
  useFrame((_, elapsed) => {
    if (!world) return;
    advance(world.physics, elapsed);
    world.view.update();
  });
  return <WorldContext value={world}>{children}</WorldContext>;
}

type BodyProps = Pick<ThreeElements["group"], "position" | "rotation" | "children"> & {
  type?: BodyType;
  collider: FitType;
};

/** Makes a body of the meshes in it, for as long as it is mounted. A click kicks it. */
export function Body({ type, collider, ...props }: BodyProps): ReactNode {
  const world = useContext(WorldContext);
  const [group, body] = [useRef<Group>(null), useRef(0)];
  useEffect(() => {
    if (!world || !group.current) return undefined;
    const id = createBody(world.physics, { type, ...bodyFromObject(group.current, { type: collider }) });
    world.view.bind((body.current = id), group.current);
    return () => {
      // React owns the group, so the view must not take it away with the body.
      world.view.unbind(id);
      destroyBody(world.physics, id);
    };
  }, [world, type, collider]);

  const kick: ThreeElements["group"]["onClick"] = (event) => {
    if (!world || type === "static") return;
    event.stopPropagation();
    const velocity = event.ray.direction.clone().multiplyScalar(KICK.away).setY(KICK.up);
    applyImpulse(
      world.physics,
      body.current,
      velocity.multiplyScalar(world.physics.components.Body.mass[body.current]),
      event.point,
    );
  };
  return <group ref={group} onClick={kick} {...props} />;
}
