// Colours one device pixel of the board. Lengths are in device pixels, and all of them are small.
//
// Each of these is compiled in only while it is needed, since software renderers pay for every branch:
//   DENSITY  a texel holds many cells, and its shade comes from the palette
//   SMOOTH   a texel is a cell of a few pixels, whose edges are blended so that all cells look equally large
//   HEAT, GHOST, GRID  those layers
precision highp float;

in vec2 vTexel;
in vec2 vCell;
out vec4 colour;

// One byte a texel: density, heat, and the floating pattern.
uniform sampler2D uCells;
uniform sampler2D uHeat;
uniform sampler2D uGhost;
// 256 by 2: the colours of densities, and below them those of heats.
uniform sampler2D uPalette;

uniform vec2 uPictureSize;
uniform float uTexelSide;
uniform float uCellSide;
uniform float uGridStrength;
uniform vec3 uGridColour;
uniform vec3 uDead;
uniform vec3 uLive;
uniform vec3 uAccent;
uniform float uOpacity;

float valueOf(sampler2D layer) {
  vec2 inside = step(0.0, vTexel) - step(uPictureSize, vTexel);
#ifdef SMOOTH
  vec2 edge = floor(vTexel + 0.5);
  vec2 blended = edge + clamp((vTexel - edge) * uTexelSide, -0.5, 0.5);
  return textureLod(layer, blended / uPictureSize, 0.0).r * inside.x * inside.y;
#else
  return texelFetch(layer, ivec2(vTexel * inside), 0).r * inside.x * inside.y;
#endif
}

vec3 lookUp(float value, int row) {
  return texelFetch(uPalette, ivec2(value * 255.0 + 0.5, row), 0).rgb;
}

void main() {
  vec3 shade = uDead;
  float live = valueOf(uCells);
#if defined(HEAT) && defined(SMOOTH)
  // Live cells are hot too. Their share of a blended edge is taken out, or each would wear a warm fringe.
  shade = lookUp(clamp((valueOf(uHeat) - live) / max(1.0 - live, 0.02), 0.0, 1.0), 1);
#elif defined(HEAT)
  shade = lookUp(valueOf(uHeat), 1);
#endif

#ifdef DENSITY
  shade = mix(shade, lookUp(live, 0), ceil(live));
#else
  shade = mix(shade, uLive, live);
#endif

#if defined(GHOST) && defined(DENSITY)
  shade = mix(shade, uAccent, 0.85 * ceil(valueOf(uGhost)));
#elif defined(GHOST)
  shade = mix(shade, uAccent, 0.85 * valueOf(uGhost));
#endif

#ifdef GRID
  vec2 within = fract(vCell) * uCellSide;
  shade = mix(shade, uGridColour, uGridStrength * step(min(within.x, within.y), 1.0));
#endif
  colour = vec4(shade, 1.0) * uOpacity;
}
