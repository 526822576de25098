"""What the canvas draws with: SDL's renderer on a GPU, or surfaces without one."""
