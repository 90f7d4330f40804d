"""The Compare, Attention and Benchmark pages."""
