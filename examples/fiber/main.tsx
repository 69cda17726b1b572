/** @jsxImportSource react */
// Toys in a bowl, in React Three Fiber. To play with it, run this here and open the address:
// npx esbuild main.tsx --bundle --format=esm --outdir=. --servedir=. --serve=127.0.0.1:8000
import { Canvas } from "@react-three/fiber";
import { StrictMode, useState, type ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { Vector2 } from "three";
import "../outdoors/page.css";
import { Body, World } from "./physics.js";

/** Up the outside, and then from the rim inwards, so that its triangles face out of the clay. */
const BOWL = [
  [2.6, -0.4],
  [4.9, 1.3],
  [4.6, 1.5],
  [3.6, 0.6],
  [2.4, 0.1],
  [0, 0],
].map(([x, y]) => new Vector2(x, y));
const TOYS = [
  { collider: "box", color: "#ffd23f", geometry: <boxGeometry args={[0.9, 0.9, 0.9]} /> },
  { collider: "sphere", color: "#ef476f", geometry: <sphereGeometry args={[0.55]} /> },
  { collider: "hull", color: "#06d6a0", geometry: <coneGeometry args={[0.6, 1.1, 16]} /> },
  { collider: "capsule", color: "#118ab2", geometry: <capsuleGeometry args={[0.35, 0.7]} /> },
  { collider: "hull", color: "#9f93ea", geometry: <icosahedronGeometry args={[0.6]} /> },
] as const;
const FIRST_TOYS = 15;
/** The oldest is unmounted when there would be more. */
const MOST_TOYS = 40;

function Toy({ index }: { index: number }): ReactNode {
  const { collider, color, geometry } = TOYS[index % TOYS.length];
  const position = [2 * Math.cos(1.9 * index), 3 + 0.4 * (index % FIRST_TOYS), 2 * Math.sin(1.9 * index)] as const;
  return (
    <Body collider={collider} position={position} rotation={[index, 0, 2 * index]}>
      <mesh castShadow receiveShadow>
        {geometry}
        <meshStandardMaterial color={color} roughness={0.5} />
      </mesh>
    </Body>
  );
}

function App(): ReactNode {
  const [dropped, setDropped] = useState(FIRST_TOYS);
  const toys = Array.from({ length: dropped }, (_, index) => index).slice(-MOST_TOYS);
  return (
    <>
      <Canvas flat shadows="percentage" camera={{ position: [0, 7.5, 8.5], fov: 42 }}>
        <hemisphereLight intensity={1.6} />
        <directionalLight position={[-4, 10, 3]} intensity={1.8} castShadow shadow-mapSize={[1024, 1024]} />
        <World>
          <Body type="static" collider="mesh">
            <mesh receiveShadow onClick={() => setDropped(dropped + 1)}>
              <latheGeometry args={[BOWL, 48]} />
              <meshStandardMaterial color="#f0e6d0" />
            </mesh>
          </Body>
          {toys.map((index) => (
            <Toy key={index} index={index} />
          ))}
        </World>
      </Canvas>
      <output>{toys.length} toys</output>
      <p>Click a toy to kick it · Click the bowl for another</p>
    </>
  );
}

const container = document.querySelector("main");
if (container)
  createRoot(container).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
