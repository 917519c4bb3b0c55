#version 300 es
// Stretches a unit square over the canvas.
in vec2 aPosition;
out vec2 vPixel;

uniform vec2 uCanvasSize;

void main() {
  vPixel = aPosition * uCanvasSize;
  gl_Position = vec4(aPosition.x * 2.0 - 1.0, 1.0 - aPosition.y * 2.0, 0.0, 1.0);
}
