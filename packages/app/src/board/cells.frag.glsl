// Colours one device pixel of the board. Lengths are in device pixels, and all of them are small.
//
// Each of these is compiled in only while it is needed, since software renderers pay for every branch:
//   DENSITY  a texel holds many cells, and its shade comes from the palette
//   SMOOTH   a texel is a cell of a few pixels, whose edges are blended so that all cells look equally large
//   HEX_CELLS, HEX_GRID  the cells, or the grid's meshes, are hexagons
//   STATES, TINTS, HEAT, GHOST, GRID  those layers
precision highp float;

in vec2 vTexel;
in vec2 vCell;
out vec4 colour;

// One byte a texel: density, state, tint, heat, and the floating pattern.
uniform sampler2D uCells;
uniform sampler2D uStates;
uniform sampler2D uTints;
uniform sampler2D uHeat;
uniform sampler2D uGhost;
// Rows of 256 colours: densities, heats, states, and then the tints of each way of colouring.
uniform sampler2D uPalette;
uniform float uTintRow;

uniform vec2 uPictureSize;
uniform float uTexelSide;
uniform float uCellSide;
uniform float uGridStrength;
uniform vec3 uGridColour;
uniform vec3 uDead;
uniform vec3 uLive;
uniform vec3 uAccent;
uniform float uOpacity;

// How far an offset from a hexagon's centre goes towards each pair of its sides, as a share of the way there.
vec3 towardSides(vec2 offset) {
  return vec3(2.0 * offset - offset.yx, offset.x + offset.y);
}

// The centre of the hexagon that holds a point. The two sharp corners of a sheared cell lie in its neighbours'.
vec2 hexagonAt(vec2 point) {
  vec2 toward = towardSides(fract(point) - 0.5).xy;
  vec2 far = abs(toward);
  return floor(point) + 0.5 + sign(toward) * step(max(far.yx, 1.0), far);
}

vec2 texel;

float valueOf(sampler2D layer) {
  vec2 inside = step(0.0, texel) - step(uPictureSize, texel);
#ifdef SMOOTH
  vec2 edge = floor(texel + 0.5);
  vec2 blended = edge + clamp((texel - edge) * uTexelSide, -0.5, 0.5);
  return textureLod(layer, blended / uPictureSize, 0.0).r * inside.x * inside.y;
#else
  return texelFetch(layer, ivec2(texel * inside), 0).r * inside.x * inside.y;
#endif
}

vec3 lookUp(float value, int row) {
  return texelFetch(uPalette, ivec2(value * 255.0 + 0.5, row), 0).rgb;
}

float tintAt(vec2 place) {
  return texelFetch(uTints, ivec2(clamp(place, vec2(0.0), uPictureSize - 1.0)), 0).r;
}

// Tints cannot be blended, so the blended fringe of a cell takes that of a live cell beside it.
float tintHere() {
  float tint = tintAt(texel);
#ifdef SMOOTH
  vec2 across = 2.0 * floor(texel + 0.5) - 1.0 - floor(texel);
  if (tint == 0.0) tint = max(tintAt(across), max(tintAt(vec2(across.x, texel.y)), tintAt(vec2(texel.x, across.y))));
#endif
  return tint;
}

void main() {
#ifdef HEX_CELLS
  texel = hexagonAt(vTexel);
#else
  texel = vTexel;
#endif
  vec3 shade = uDead;
  float live = valueOf(uCells);
#if defined(HEAT) && defined(SMOOTH)
  // Live cells are hot too. Their share of a blended edge is taken out, or each would wear a warm fringe.
  shade = lookUp(clamp((valueOf(uHeat) - live) / max(1.0 - live, 0.02), 0.0, 1.0), 1);
#elif defined(HEAT)
  shade = lookUp(valueOf(uHeat), 1);
#endif
  vec3 ground = shade;

#if defined(STATES)
  // A pixel of few cells is dimmer, but never so dim that its state cannot be told.
  shade = mix(shade, lookUp(valueOf(uStates), 2), ceil(live) * mix(0.6, 1.0, live));
#elif defined(DENSITY)
  shade = mix(shade, lookUp(live, 0), ceil(live));
#else
  shade = mix(shade, uLive, live);
#endif

#ifdef TINTS
  float tint = tintHere();
#ifdef DENSITY
  float strength = texelFetch(uPalette, ivec2(live * 255.0 + 0.5, 0), 0).a;
#else
  float strength = live;
#endif
  // What has no tint, such as a mark, is dimmed so that the tints stand out.
  shade = tint > 0.0 ? mix(ground, lookUp(tint, int(uTintRow)), strength) : mix(ground, shade, 0.5);
#endif

#if defined(GHOST) && defined(DENSITY)
  shade = mix(shade, uAccent, 0.85 * ceil(valueOf(uGhost)));
#elif defined(GHOST)
  shade = mix(shade, uAccent, 0.85 * valueOf(uGhost));
#endif

#if defined(GRID) && defined(HEX_GRID)
  vec3 toward = abs(towardSides(vCell - hexagonAt(vCell)));
  float fromSide = (1.0 - max(max(toward.x, toward.y), toward.z)) * uCellSide / 2.0;
  shade = mix(shade, uGridColour, uGridStrength * clamp(1.1 - fromSide, 0.0, 1.0));
#elif defined(GRID)
  vec2 within = fract(vCell) * uCellSide;
  shade = mix(shade, uGridColour, uGridStrength * step(min(within.x, within.y), 1.0));
#endif
  colour = vec4(shade, 1.0) * uOpacity;
}
