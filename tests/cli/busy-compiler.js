/**
 * Preloaded into a process, this leaves V8's background compiler in need of heap just as the process exits,
 * with a collection overdue. A large pattern does the same by chance, now and then.
 */
const names = Array.from({ length: 100 }, (_, i) => `p${i}`);
globalThis.constants = new Function(`return { ${names.map((name, i) => `${name}: ${i}.5`)} }`)();
const sums = Array.from({ length: 1500 }, (_, i) => `sum += constants.${names[i % 100]} * x + ${i};`).join(
  "",
);

const compiles = Array.from({ length: 7 }, (_, i) =>
  new Function(`
    const hot = (x) => { let sum = ${i}; ${sums} return sum; };
    %PrepareFunctionForOptimization(hot);
    hot(1.5), hot(2.5);
    return () => { %OptimizeFunctionOnNextCall(hot, "concurrent"); hot(1.5); };
  `)(),
);

process.on("exit", () => {
  globalThis.ballast = new Uint8Array(50e6);
  for (const compile of compiles) compile();
});
