// What the sandbox and the command line's drawings share with the views. None of it needs pixi.js, or is public.
export * from "@saddle/draw/shared";
