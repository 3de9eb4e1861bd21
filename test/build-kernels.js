// The tests run on the kernels as their source stands.
export async function setup() {
  await import('../.ci/build-kernels.mjs');
}
