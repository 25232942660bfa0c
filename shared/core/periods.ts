/** For each shift, how many values at the end agree with those that far before: the Z-function. */
export function agreements(values: Uint32Array): Uint32Array {
  const back = values.slice().reverse();
  const runs = new Uint32Array(back.length);
  for (let shift = 1, left = 0, right = 0; shift < back.length; shift++) {
    let run = shift < right ? Math.min(right - shift, runs[shift - left]) : 0;
    while (shift + run < back.length && back[run] === back[shift + run]) run++;
    if (shift + run > right) {
      left = shift;
      right = shift + run;
    }
    runs[shift] = run;
  }
  return runs;
}
