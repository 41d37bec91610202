/* Loops under `#pragma omp simd` are vectorized by the compiler; no OpenMP library is involved.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

/* A static function that is also compiled for AVX2, and chosen when the library loads. Both give the
 * same bits, since nothing is fused or reordered. */
#if defined(FX_HAVE_TARGET_CLONES) && !defined(FX_PORTABLE)
#define FX_VECTORIZED __attribute__ ((target_clones ("avx2", "default")))
#else
#define FX_VECTORIZED
#endif

/* A helper of such a function, which would otherwise be called as portable code. */
#define FX_INLINE static inline __attribute__ ((always_inline))
