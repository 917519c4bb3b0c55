/**
 * The kernel classes the live cells of one site at a time: a square of 64x64 cells.
 *
 * It is given the board at a few generations, called frames; frame 0 is the present. A frame has one quadtree (see
 * src/pattern/quadtree.ts) for each layer: first the cells that are not empty, then a plane for each bit of a state.
 *
 * A row of the site is one vector. Each of its two lanes has 32 of the site's cells from bit 12 up, and the cells on
 * either side of those, so a lane can be shifted without bringing in bits from the other.
 */
export const SITE_LEVEL: i32 = 6;
export const SIDE: i32 = 1 << SITE_LEVEL;
export const LANE_MARGIN: i32 = 12;

/** A difference between two frames spreads this many times, by two cells each time. */
export const SPREADS: i32 = 3;
/** So a cell's class depends on the cells this far from it. */
export const MARGIN: i32 = 2 * SPREADS;
export const ROWS: i32 = SIDE + 2 * MARGIN;

export const MOST_FRAMES: i32 = 32;
export const MOST_LAYERS: i32 = 9;
/** The farthest that a ship is looked for from where it was, in one period. */
export const MOST_SHIFT: i32 = 12;

// The tints of src/raster/colours.ts. The eight headings run clockwise from east.
export const STILL: i32 = 1;
export const OSCILLATING: i32 = 2;
export const ACTIVE: i32 = 3;
export const MOVING: i32 = 4;
export const TINTS: i32 = 12;

/**
 * The host fills in a frame's record of four words:
 *   0 its generation, counted from the present
 *   1 how far ships are looked for in it, or 0
 *   2 the frame of twice its generation, in which a ship must be seen again, or 0
 *   3 how far beyond the margin it is read
 */
export const FRAMES: usize = memory.data(MOST_FRAMES * 16, 16);

/**
 * The host fills in a tree's record, for each frame and then each layer: the addresses of its nodes and its leaves,
 * and then a block of 2x2 squares that covers the sites in hand, as their level, the block's x and y, and four handles.
 */
export const TREE_WORDS: i32 = 9;
export const TREES: usize = memory.data(MOST_FRAMES * MOST_LAYERS * TREE_WORDS * 4, 16);

// @inline
export function frameWord(frame: i32, word: i32): i32 {
  return load<i32>(FRAMES + frame * 16 + word * 4);
}
