#version 300 es
// Colours one device pixel of the board. Lengths are in device pixels, and all of them are small.
precision highp float;

in vec2 vPixel;
out vec4 colour;

// One byte a texel: density, heat, and the floating pattern.
uniform sampler2D uCells;
uniform sampler2D uHeat;
uniform sampler2D uGhost;
// 256 by 2: the colours of densities, and below them those of heats.
uniform sampler2D uPalette;

uniform vec2 uPictureOrigin;
uniform vec2 uPictureSize;
uniform float uTexelSide;
// 1 where a texel is a cell of only a few pixels, whose edges are blended so that all cells look equally large.
uniform float uBlendEdges;
uniform float uHasHeat;
uniform float uHasGhost;

uniform vec2 uGridOrigin;
uniform float uCellSide;
uniform float uGridStrength;
uniform vec3 uGridColour;

uniform vec3 uDead;
uniform vec3 uLive;
uniform vec3 uAccent;
uniform float uOpacity;

vec3 lookUp(float value, float row) {
  return textureLod(uPalette, vec2((value * 255.0 + 0.5) / 256.0, row), 0.0).rgb;
}

void main() {
  // The nudge keeps a pixel's centre off a cell's edge, where the grid and the cells could round apart.
  vec2 pixel = vPixel + 1.0 / 64.0;
  vec2 texel = (pixel - uPictureOrigin) / uTexelSide;
  vec3 shade = uDead;
  float live = 0.0;

  if (all(greaterThanEqual(texel, vec2(0.0))) && all(lessThan(texel, uPictureSize))) {
    vec2 edge = floor(texel + 0.5);
    vec2 blended = edge + clamp((texel - edge) * uTexelSide, -0.5, 0.5);
    vec2 uv = mix(floor(texel) + 0.5, blended, uBlendEdges) / uPictureSize;

    live = textureLod(uCells, uv, 0.0).r;
    if (uHasHeat > 0.0) shade = lookUp(textureLod(uHeat, uv, 0.0).r, 0.75);
    if (uBlendEdges > 0.0) shade = mix(shade, uLive, live);
    else if (live > 0.002) shade = lookUp(live, 0.25);
    if (uHasGhost > 0.0) {
      float ghost = textureLod(uGhost, uv, 0.0).r;
      shade = mix(shade, uAccent, 0.85 * (uBlendEdges > 0.0 ? ghost : step(0.002, ghost)));
    }
  }

  vec2 within = fract((pixel - uGridOrigin) / uCellSide) * uCellSide;
  if (min(within.x, within.y) < 1.0) shade = mix(shade, uGridColour, uGridStrength);
  colour = vec4(shade, 1.0) * uOpacity;
}
