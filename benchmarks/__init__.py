"""Speed and memory, each as a ratio in one run. See docs/speed.md."""
