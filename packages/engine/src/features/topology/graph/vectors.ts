export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] as number) * (b[i] as number);
  return sum;
}

/** Adds a multiple of `other` to `vector`, in place. */
export function addScaled(vector: Float64Array, factor: number, other: Float64Array): void {
  for (let i = 0; i < vector.length; i++) vector[i] = (vector[i] as number) + factor * (other[i] as number);
}

/** Scales to length 1, in place, and returns the length that it had. */
export function normalise(vector: Float64Array): number {
  const length = Math.sqrt(dot(vector, vector));
  if (length > 0) for (let i = 0; i < vector.length; i++) vector[i] = (vector[i] as number) / length;
  return length;
}

/** Takes out the parts along some orthonormal vectors, in place. */
export function orthogonalise(vector: Float64Array, others: readonly Float64Array[]): void {
  for (const other of others) addScaled(vector, -dot(vector, other), other);
}
