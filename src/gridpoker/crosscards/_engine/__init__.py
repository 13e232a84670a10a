"""Computer players, matches, analysis and review. The kernels load on first use."""
