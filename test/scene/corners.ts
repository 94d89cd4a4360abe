/** The screen's corners on the level of a camera's target. */
export function cornersOf(camera) {
  return [0, camera.widthCss].flatMap((x) =>
    [0, camera.heightCss].map((y) => camera.unprojectAt(x, y, camera.target.y)),
  );
}
