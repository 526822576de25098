"""What worlds and stages are built from."""
