// Stretches a unit square over the canvas, and says where each pixel is in the picture and on the grid.
in vec2 aPosition;
out vec2 vTexel;
out vec2 vCell;

uniform vec2 uCanvasSize;
uniform vec2 uPictureOrigin;
uniform float uTexelSide;
uniform vec2 uGridOrigin;
uniform float uCellSide;

void main() {
  // The nudge keeps a pixel's centre off a cell's edge, where the grid and the cells could round apart.
  vec2 pixel = aPosition * uCanvasSize + 1.0 / 64.0;
  vTexel = (pixel - uPictureOrigin) / uTexelSide;
  vCell = (pixel - uGridOrigin) / uCellSide;
  gl_Position = vec4(aPosition.x * 2.0 - 1.0, 1.0 - aPosition.y * 2.0, 0.0, 1.0);
}
