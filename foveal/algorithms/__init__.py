"""General algorithms that know nothing of eyes: SIFT, sparse coding, SVMs, and their kernels."""
