/** Makes the memory reach `end`. False means that the host has no more to give. */
export function growMemoryTo(end: u64): bool {
  const missing = <i32>((end + 0xffff) >> 16) - memory.size();
  return missing <= 0 || memory.grow(missing) >= 0;
}

/** Starts fetching a cache line. WebAssembly has no prefetch, but loads issued together miss the cache together. */
// @inline
export function touch(at: usize): void {
  load<u32>(at);
}
